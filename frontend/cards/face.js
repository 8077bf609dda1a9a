/**
 * Card faces, drawn from a card set's numbers. A face is phrasing content and fills the box that
 * it is given, so that a page can put it in a button.
 */
import { banner, coin, die, vp } from "../art/pieces.js";
import { emblem } from "../art/scenes.js";
import { h } from "../lib/dom.js";
import { listOf } from "../lib/i18n.js";
import { cardName, effectWords, inSentence, t } from "./words.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("./set.js").ActivityCard} ActivityNumbers */
/** @typedef {import("./set.js").EventCard} EventNumbers */
/** @typedef {import("./set.js").CardSet} CardSet */
/** @typedef {{size?: "tile" | "full", solo?: boolean, gist?: Child}} Look */

const DICE_COLOURS = ["red", "white", "yellow"];
const LEVELS = ["", "I", "II", "III"];

/** @param {string} name @param {Child[]} children */
const part = (name, ...children) => h("span", { class: `card-${name}` }, ...children);

/** @param {string} kind @param {string} colour @param {Look} look @param {Child[]} parts */
const card = (kind, colour, { size = "tile" }, ...parts) =>
  h(
    "span",
    { class: `card card-${kind} card-${size}`, "data-colour": colour },
    part("leaf", ...parts),
  );

/** @param {string} id @param {import("./set.js").Amounts} amounts @param {Look} look */
const effect = (id, amounts, { size, solo }) =>
  effectWords(`${id}.${size === "full" ? "text" : "line"}`, amounts, solo);

/**
 * A value, dotted unless it is known to be as printed.
 * @param {{confirmed: readonly string[]}} numbers @param {string} field @param {Child} value
 */
export const guessed = ({ confirmed }, field, value) =>
  confirmed.includes(field)
    ? value
    : h("span", { class: "card-guess", title: t("face.reconstructed") }, value);

/**
 * Only a card that is read in full has its reconstructed values marked, with a note to say so.
 * @param {{confirmed: readonly string[]} | undefined} numbers @param {Look} look
 */
function marking(numbers, { size }) {
  /** @type {Set<string>} */
  const marked = new Set();
  const spoken = () => listOf([...marked].map((field) => t(`face.field.${field}`)));
  return {
    /** @param {string} field @param {Child} value */
    mark(field, value) {
      const shown = numbers && size === "full" ? guessed(numbers, field, value) : value;
      if (shown !== value) marked.add(field);
      return shown;
    },
    note: () =>
      marked.size > 0 &&
      part("note", t("face.guesses"), h("span", { class: "visually-hidden" }, ` (${spoken()})`)),
  };
}

/** @param {readonly string[]} colours @param {Child} divisor @param {(dice: Child) => Child} [mark] */
function formula(colours, divisor, mark = (dice) => dice) {
  const label = t("face.dice", {
    colours: colours.map((colour) => t(`face.${colour}`)).join(", "),
  });
  const dice = colours.map((colour) => die(colour, 0));
  return part(
    "formula",
    mark(h("span", { class: "card-dice", role: "img", "aria-label": label }, dice)),
    h("i", { class: "card-total", "aria-hidden": "true" }, t("face.total")),
    h("b", null, "÷", divisor),
  );
}

/** A name that tells its style sheet how many letters wide it is on two lines. @param {string} name */
function fittedName(name) {
  const breaks = [...name.matchAll(/ /g)].map(({ index }) => index);
  const letters = Math.min(name.length, ...breaks.map((at) => Math.max(at, name.length - at - 1)));
  return h("span", { class: "card-name", style: { "--letters": letters } }, name);
}

/** @param {Child} worth @param {Child} tradesman */
const space = (worth, tradesman) =>
  part("space", part("stand", tradesman), h("b", null, worth), vp(t("face.vp")));

/**
 * @param {string} id
 * @param {ActivityNumbers} numbers
 * @param {Look & {spaces?: Child[], picture?: Child, extra?: Child}} [look] `spaces` and
 *   `picture` hold the tradesmen, `extra` the cubes stored on a delayed card.
 */
export function activityFace(id, numbers, look = {}) {
  const { spaces = [], picture, extra } = look;
  const { delayed } = numbers;
  const timing = t(delayed ? "face.delayed" : "face.immediate");
  const words = effect(id, numbers.effect, look);
  const { mark, note } = marking(numbers, look);
  const [divisor, hire, first, second] = /** @type {const} */ ([
    "divisor",
    "hire",
    "first",
    "second",
  ]).map((field) => mark(field, numbers[field]));
  // The base game's colours and levels are in the published rules.
  const level = numbers.module ? mark("level", LEVELS[numbers.level]) : LEVELS[numbers.level];
  const colours = numbers.any_colours ? DICE_COLOURS : [numbers.colour];
  const dice = formula(colours, divisor, (dice) => (numbers.module ? mark("colour", dice) : dice));
  const shortLead = delayed ? t("face.cube") : "";
  const lead = look.size === "full" ? timing : shortLead;
  return card(
    "activity",
    numbers.colour,
    look,
    part("head", fittedName(cardName(id)), part("level", level)),
    part("picture", emblem(id), part("standing", picture)),
    part(
      "rule",
      dice,
      delayed && h("i", { class: "card-stores" }, t("face.stores")),
      part("extra", extra),
    ),
    part(
      "effect",
      lead && h("i", null, lead, " "),
      lead.endsWith(":") ? inSentence(words) : words,
      note(),
    ),
    look.gist,
    part(
      "foot",
      h(
        "span",
        { class: "card-fee", "data-short": t("face.hire.short") },
        h("i", null, t("face.hire")),
        h("b", null, hire),
        coin("deniers"),
      ),
      space(first, spaces[0]),
      space(second, spaces[1]),
    ),
  );
}

/**
 * @param {string} id
 * @param {EventNumbers} numbers
 * @param {Look & {cubes?: Child[]}} [look] `cubes` cover the banners, in order.
 */
export function eventFace(id, numbers, look = {}) {
  const { cubes = [] } = look;
  const { banners, first, second } = numbers;
  const { mark, note } = marking(numbers, look);
  const dice = formula(numbers.dice, mark("divisor", numbers.divisor), (dice) =>
    mark("dice", dice),
  );
  const rewards = [mark("first", first), "/", mark("second", second)];
  const flags = mark(
    "banners",
    Array.from({ length: banners }, (_, index) => part("banner", cubes[index] ?? banner())),
  );
  const taken = t("face.banners", { cubes: cubes.length, banners });
  return card(
    "event",
    numbers.deck === "board" ? "black" : numbers.deck,
    look,
    part("head", fittedName(cardName(id))),
    part("picture", emblem(id)),
    part(
      "rule",
      dice,
      h(
        "span",
        { class: "card-rewards", role: "img", "aria-label": t("face.rewards", { first, second }) },
        h("b", null, rewards),
        vp(),
      ),
    ),
    part("effect", effect(id, numbers.effect, look), note()),
    look.gist,
    h(
      "span",
      { class: "card-foot card-banners", style: { "--banners": banners } },
      h("span", { class: "visually-hidden" }, taken),
      flags,
    ),
  );
}

/**
 * @param {string} id
 * @param {Look & {thresholds?: readonly number[], reached?: number, cards: CardSet}} look
 *   `reached` is how many of the thresholds are met, and `cards` says what each is worth.
 */
export function characterFace(id, look) {
  const { cards, thresholds = cards.characters[id].thresholds, reached = 0 } = look;
  const { mark, note } = marking(cards.characters[id], look);
  const steps = thresholds.map((threshold, index) =>
    h(
      "span",
      { class: ["card-step", index + 1 === reached && "card-reached"] },
      h("i", null, mark("thresholds", threshold), "+ "),
      h("b", null, cards.character_vp[index]),
      vp(t("face.vp")),
    ),
  );
  return card(
    "character",
    "blue",
    look,
    part("head", part("name", cardName(id))),
    part("picture", emblem(id)),
    part("effect", effect(id, {}, look), note()),
    steps.length > 0 && part("foot", steps),
  );
}

/** Any card of a set, with nothing on it. @param {CardSet} cards @param {string} id @param {Look} [look] */
export function faceOf(cards, id, look = {}) {
  if (id in cards.activities) return activityFace(id, cards.activities[id], look);
  if (id in cards.events) return eventFace(id, cards.events[id], look);
  return characterFace(id, { ...look, cards });
}
