// The move in hand, in words: its dice and their price, what it would do, or why it cannot be made.

import { icon } from "../../art/icons.js";
import { shield } from "../../art/pieces.js";
import { cardName, cardText } from "../../cards/words.js";
import { h } from "../../lib/dom.js";
import {
  amount,
  colourOf,
  drawnDice,
  failureText,
  joined,
  NEUTRAL,
  nameOf,
  refusalText,
  t,
  targetName,
  who,
} from "../words.js";
import { cubeSwitches } from "./adjustments.js";
import {
  factsOf,
  fullOutcome,
  hiring,
  netOutcome,
  recruiting,
  shortOutcome,
  spokenOutcome,
  words,
} from "./outcome.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Group, Offer, Refusal, View} from "../../types.js" */
/** @import {Scene} from "../table.js" */

/** The targets for which dice make no group, and have no price. */
const UNPRICED = ["pass", "reroll", "flip", "recruit"];

/** @param {Scene} scene */
export function preview(scene) {
  const { draft } = scene;
  return h(
    "div",
    { class: "preview", "aria-live": "polite" },
    draft.failure && caution(failureText(draft.failure)),
    draft.dice.length > 0 && !["pass", "recruit"].includes(draft.target ?? "") && groupLine(scene),
    draft.target ? offerLines(scene, draft.target) : groupRemark(scene),
    bestWays(scene),
  );
}

/** @param {Child} text */
const caution = (text) => h("p", { class: "caution" }, icon("warning"), h("span", null, text));

/** @param {Child} text */
const aside = (text) => h("p", { class: "about soft" }, text);

/** @param {Scene} scene */
function groupLine(scene) {
  const { view, draft } = scene;
  const dice = draft.dice.flatMap((id) => view.dice.filter((die) => die.id === id));
  const priced = view.phase === "action" && !UNPRICED.includes(draft.target ?? "");
  const group = priced ? draft.advice?.group : null;
  const counted = group?.values.map((value, index) => ({
    colour: group.colour ?? group.dice[index].colour,
    value,
  }));
  const defence = draft.target === "black_dice" && draft.offer?.facts;
  return h(
    "p",
    { class: "group-line" },
    draft.suggested && h("span", { class: "soft" }, t("suggested")),
    drawnDice(dice),
    group?.cube && counted && ["→", drawnDice(counted)],
    group && h("b", { class: "group-total" }, `= ${group.total}`),
    group && h("span", { class: "price" }, price(view, group, draft.offer)),
    defence && h("span", { class: "price" }, fullOutcome(view, defence)),
    priced && cubeSwitches(scene),
  );
}

/** @param {View} view @param {Group} group @param {Offer} [offer] @returns {Child} */
function price(view, group, offer) {
  const payments = group.price.filter(({ deniers }) => deniers > 0);
  const otherCosts = factsOf(offer?.facts ?? [], "changed").some(({ amount }) => amount < 0);
  if (payments.length === 0) return words(offer?.move && !otherCosts ? "free" : "freeDice");
  const parts = payments.map(({ to, deniers }) =>
    t.nodes(to === NEUTRAL ? "price.bank" : "price.to", {
      deniers: amount("deniers", deniers),
      who: who(view, to),
    }),
  );
  return t.nodes("price.pay", { payments: joined(parts, ", ") });
}

/** @param {Scene} scene */
function groupRemark({ draft }) {
  if (draft.dice.length === 0 || !draft.advice) return null;
  const { refusal, group } = draft.advice;
  return [
    refusal && caution(refusalText(refusal)),
    Boolean(group?.price.length) && aside(t("price.rule")),
  ];
}

/** @param {Scene} scene @param {string} target */
function offerLines({ view, draft }, target) {
  const offer = draft.offer ?? {};
  const rescues = draft.advice?.rescues ?? [];
  const { move, refusal, facts = [], warnings = [] } = offer;
  const about =
    target === "concede"
      ? joined([words("concede"), rescues.length > 0 && words(`rescue.${rescues.join(".")}`)], " ")
      : description(view, target);
  const spare = spareDice(view, draft, offer);
  // The prompt already asks for dice.
  const why =
    refusal && !draft.asking && refusal.reason !== "no_dice" && caution(whyNot(draft, refusal));
  if (target === "black_dice")
    return [
      why,
      spare,
      offer.limit && aside(words(`limit.${offer.limit}`)),
      aside([about, " ", view.black_dice.length > 1 && t("about.further")]),
    ];
  const outcome = move && view.phase !== "placement" && fullOutcome(view, facts);
  const net = netOutcome(offer);
  const staff = joined([recruiting(facts), hiring(facts)], " ");
  return [
    h(
      "p",
      { class: "offer-line" },
      h("b", { class: "offer-name" }, targetName(view, target)),
      " ",
      outcome || about,
      " ",
      offer.limit && h("span", { class: "soft" }, words(`limit.${offer.limit}`)),
    ),
    net && h("p", { class: "net" }, net),
    warnings.map((warning) => caution(words(`warning.${warning}`))),
    why,
    spare,
    staff.length > 0 && h("p", null, staff),
    outcome && about && aside(about),
  ];
}

/**
 * With no die in hand, a total that falls short is that of dice which the player never saw.
 * @param {Scene["draft"]} draft @param {Refusal} refusal
 */
function whyNot(draft, refusal) {
  const unseen = draft.dice.length === 0 && refusal.reason === "total_too_low";
  return unseen ? t("outOfReach", refusal.details) : refusalText(refusal);
}

/** @param {View} view @param {number} owner */
const ownerMark = (view, owner) => shield(colourOf(view, owner), nameOf(view, owner));

/** @param {View} view @param {Scene["draft"]} draft @param {Offer} offer */
function spareDice(view, draft, { spare_dice: ids = [] }) {
  if (ids.length === 0) return null;
  // Two dice in hand may look alike, so one that is bought shows whose it is.
  const dice = view.dice
    .filter((die) => ids.includes(die.id))
    .map((die) => [die.owner !== view.you && ownerMark(view, die.owner), drawnDice([die])]);
  const onclick = () => draft.adjust({ dice: draft.dice.filter((id) => !ids.includes(id)) });
  return caution([
    words.nodes("spare", { n: ids.length, dice }),
    " ",
    h(
      "button",
      { type: "button", class: "small", "data-do": "put-back", onclick },
      words("putBack", { n: ids.length }),
    ),
  ]);
}

/** The suggestion and its stronger alternatives, each a tap away. @param {Scene} scene */
function bestWays({ view, draft }) {
  const { ways } = draft;
  if (ways.length < 2) return null;
  const inHand = [draft.dice.toSorted(), draft.cube].join();
  const buttons = ways.map((way, index) => {
    const free = way.cost === 0 && !factsOf(way.offer.facts ?? [], "hired").length;
    const thrifty = free ? "free" : "cheapest";
    const kind = index === 0 ? thrifty : index === ways.length - 1 ? "strongest" : "stronger";
    return h(
      "button",
      {
        type: "button",
        class: "small way",
        "data-way": kind,
        "aria-pressed": [way.dice.toSorted(), way.cube].join() === inHand,
        onclick: () => draft.choose(way),
      },
      h("small", null, words(`way.${kind}`)),
      h(
        "span",
        null,
        drawnDice(view.dice.filter((die) => way.dice.includes(die.id))),
        way.cube && ` + ${cardName(way.cube)}`,
      ),
      h("span", { "aria-hidden": "true" }, shortOutcome(view, way.offer)),
      h("span", { class: "visually-hidden" }, spokenOutcome(view, way.offer)),
    );
  });
  return h("div", { class: "ways", role: "group", "aria-label": words("ways") }, buttons);
}

/** What a place is for. @param {View} view @param {string} target */
function description(view, target) {
  const [kind, id] = target.split(":");
  if (kind === "activity") return cardText(id, view);
  if (kind === "space") return cardText(id);
  if (kind === "black_dice" && view.modules.includes("head_of_family"))
    return words("purpleDefends");
  if (kind !== "event") return t(`about.${kind}`);
  const card = id.split(".")[0];
  return `${cardText(card, view)} ${t("about.event", view.cards.events[card])}`;
}
