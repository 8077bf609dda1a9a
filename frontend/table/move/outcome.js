// What a previewed move would do, in a few words for its place and in full for the action panel.

import { citizen, cube } from "../../art/pieces.js";
import { h } from "../../lib/dom.js";
import { translator } from "../../lib/i18n.js";
import {
  amount,
  blackDice,
  change,
  changeInWords,
  colourOf,
  drawnDice,
  joined,
  NEUTRAL,
  RESOURCES,
  signed,
  spoken,
  t,
  who,
} from "../words.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Fact, Facts, Offer, Owner, Resource, View} from "../../types.js" */
/** @typedef {Map<Owner, Record<Resource, number>>} Tally */

export const words = translator("preview");

/**
 * @template {keyof Facts} Type
 * @param {Fact[]} facts
 * @param {Type} type
 * @returns {Facts[Type][]}
 */
export const factsOf = (facts, type) =>
  /** @type {any} */ (facts.filter((fact) => fact.type === type));

/** Each side's net gains and losses. @param {Fact[]} facts @returns {Tally} */
export function tally(facts) {
  /** @type {Tally} */
  const sums = new Map();
  /** @param {Owner} owner @param {Resource} resource @param {number} n */
  const add = (owner, resource, n) => {
    const sum = sums.get(owner) ?? { deniers: 0, influence: 0, vp: 0 };
    sums.set(owner, { ...sum, [resource]: sum[resource] + n });
  };
  for (const fact of facts) {
    if (fact.type === "changed") add(fact.owner, fact.resource, fact.amount);
    if (fact.type !== "paid") continue;
    if (fact.owner !== NEUTRAL) add(fact.owner, "deniers", -fact.deniers);
    if (fact.to !== NEUTRAL) add(fact.to, "deniers", fact.deniers);
  }
  return sums;
}

/** @param {Partial<Record<Resource, number>> | undefined} sum @param {typeof change} draw */
export const changes = (sum, draw = change) =>
  RESOURCES.filter((resource) => sum?.[resource]).map((resource) =>
    draw(resource, sum?.[resource] ?? 0),
  );

/** What the dice, a tradesman and a recruit cost is told apart from the yield. @param {Fact} fact */
const isYield = (fact) => !("cause" in fact && ["dice", "hire", "recruit"].includes(fact.cause));

/** @param {Fact[]} facts @param {"hire" | "recruit"} cause */
const costOf = (facts, cause) =>
  Math.abs(factsOf(facts, "changed").find((fact) => fact.cause === cause)?.amount ?? 0);

/** "10 ÷ 2 = 5 times". @param {Fact[]} facts */
function division(facts) {
  const [acted] = factsOf(facts, "acted");
  if (!acted?.divisor) return null;
  const { group, divisor, times, action } = acted;
  const sum = `${group.total} ÷ ${divisor} ${group.total === divisor * times ? "=" : "→"}`;
  const count = action !== "activate" ? "" : t("times", { n: times });
  return h("span", { class: "division" }, `${sum} ${count}${count && t("colon")}`);
}

/** @param {View} view @param {Fact[]} facts @returns {Child[]} */
function effects(view, facts) {
  const you = view.you ?? 0;
  /** @param {string} key @param {number} n */
  const cubes = (key, n) => n > 0 && t(key, { n });
  /** @param {{cubes: number}[]} lots */
  const count = (lots) => lots.reduce((sum, lot) => sum + lot.cubes, 0);
  const sums = tally(facts.filter(isYield));
  const expelled = factsOf(facts, "expelled");
  const others = [...sums].filter(([owner]) => owner !== you);
  return [
    cubes("outcome.built", factsOf(facts, "built").length),
    cubes("outcome.placed", count(factsOf(facts, "cubes_placed"))),
    cubes("outcome.stored", count(factsOf(facts, "cubes_stored"))),
    ...factsOf(facts, "volley_began").map(({ times, cubes: each, must_roll }) =>
      must_roll ? t("outcome.shots", { n: times }) : cubes("outcome.aimed", times * each),
    ),
    ...factsOf(facts, "countered").map(({ taker }) =>
      t(taker === you ? "outcome.trophy" : "outcome.counters"),
    ),
    factsOf(facts, "entered").length > 0 && t("outcome.enters"),
    ...factsOf(facts, "defended").map(({ black }) =>
      t.nodes("outcome.beats", { dice: blackDice(black) }),
    ),
    ...factsOf(facts, "flipped").map(({ dice }) =>
      t.nodes("outcome.flips", { dice: drawnDice(dice) }),
    ),
    ...factsOf(facts, "passed").map(({ deniers }) =>
      t.nodes("outcome.passes", { deniers: amount("deniers", deniers) }),
    ),
    ...changes(sums.get(you), changeInWords),
    // After your own figures, which must not follow a rival's name.
    ...expelled.map(({ owner }) =>
      owner === NEUTRAL
        ? t(view.solo ? "outcome.expelsKing" : "outcome.expelsNeutral")
        : t.nodes(owner === you ? "outcome.expelsOwn" : "outcome.expels", {
            who: who(view, owner),
          }),
    ),
    ...others.map(([owner, sum]) => [who(view, owner), " ", changes(sum)]),
    cubes("outcome.lost", count(factsOf(facts, "cubes_lost"))),
  ].filter(Boolean);
}

/** @param {View} view @param {Fact[]} facts @returns {Child} */
export function fullOutcome(view, facts) {
  const yields = effects(view, facts);
  const sum = division(facts);
  if (!sum && yields.length === 0) return null;
  return [sum, " ", yields.length > 0 ? joined(yields, ", ") : t("outcome.nothing")];
}

/** The citizen that a move would first recruit, if any. @param {Fact[]} facts @returns {Child} */
export function recruiting(facts) {
  if (factsOf(facts, "recruited").length === 0) return null;
  return t.nodes("outcome.recruits", { cost: amount("influence", costOf(facts, "recruit")) });
}

/** The tradesman that a move would hire, if any. @param {Fact[]} facts @returns {Child} */
export function hiring(facts) {
  const [hired] = factsOf(facts, "hired");
  if (!hired) return null;
  const fee = amount("deniers", costOf(facts, "hire"));
  return t.nodes(hired.vp > 0 ? "outcome.hires" : "outcome.hiresForNothing", {
    fee,
    worth: amount("vp", hired.vp),
  });
}

/**
 * A tile's short form of an offer: your net result, then the pieces that move. It has figures and
 * tokens but no name, so that nothing in it can read as a rival's. Each part is one `span`.
 * @param {View} view @param {Offer} offer @returns {Child[]}
 */
export function shortOutcome(view, { facts = [], net }) {
  const yours = colourOf(view, view.you ?? 0);
  const cubes = facts.reduce((sum, fact) => sum + cubesIn(fact), 0);
  const shots = factsOf(facts, "volley_began").some(({ must_roll }) => must_roll);
  /** @param {string} kind @param {Child[]} content */
  const part = (kind, ...content) => h("span", { class: ["amount", kind] }, content);
  const parts = [
    ...changes(net, figure),
    net?.tradesman_vp && h("span", null, "(", figure("vp", net.tradesman_vp), ")"),
    cubes > 0 && part("pieces", `${shots ? "≤" : ""}${cubes}`, cube(yours)),
    factsOf(facts, "entered").length > 0 && part("pieces", citizen(yours)),
    ...factsOf(facts, "expelled").map(({ owner }) =>
      part("expels", "✕", citizen(colourOf(view, owner))),
    ),
  ].filter(Boolean);
  return parts.length > 0 ? parts : [part("nothing", "0")];
}

/** One element with its token behind it, since a tap draws dozens. @type {typeof change} */
const figure = (resource, n) =>
  h("span", { class: `figure-${resource} ${n < 0 ? "loss" : "gain"}` }, signed(n));

/** @param {Fact} fact */
function cubesIn(fact) {
  if (fact.type === "cubes_placed" || fact.type === "cubes_stored") return fact.cubes;
  return fact.type === "volley_began" ? fact.times * fact.cubes : Number(fact.type === "built");
}

/** "In all: −3 deniers", unless the yield already says it all. @param {Offer} offer @returns {Child} */
export function netOutcome({ facts = [], net }) {
  const costs = facts.some((fact) => !isYield(fact));
  const moves = factsOf(facts, "hired").length > 0 || net?.tradesman_vp;
  if (factsOf(facts, "acted").length === 0 || !(costs || moves)) return null;
  const parts = [
    ...changes(net, changeInWords),
    net?.tradesman_vp && [changeInWords("vp", net.tradesman_vp), " ", words("atEnd")],
  ].filter(Boolean);
  return [words("net"), " ", parts.length > 0 ? joined(parts, ", ") : words("net.even")];
}

/** An offer in full, as a place's name for a screen reader. @param {View} view @param {Offer} offer */
export const spokenOutcome = (view, offer) =>
  spoken(joined([fullOutcome(view, offer.facts ?? []), netOutcome(offer)], ". "));
