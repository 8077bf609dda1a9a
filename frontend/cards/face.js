/**
 * Card faces, drawn from a card set's numbers. A face is phrasing content and fills the box that
 * it is given, so that a page can put it in a button.
 */
import { banner, coin, die, vp } from "../art/pieces.js";
import { emblem } from "../art/scenes.js";
import { h } from "../lib/dom.js";
import { cardLine, cardName, cardText, inSentence, t } from "./words.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {{first: number, second: number, divisor: number}} Printed */
/** @typedef {Printed & Omit<import("./set.js").ActivityCard, "bonus" | "confirmed">} ActivityNumbers */
/** @typedef {Printed & {deck: string, dice: readonly string[], banners: number}} EventNumbers */
/** @typedef {{size?: "tile" | "full", solo?: boolean}} Look */

const DICE_COLOURS = ["red", "white", "yellow"];
const LEVELS = ["", "I", "II", "III"];
const CHARACTER_REWARDS = [1, 3, 6];

/** @param {string} name @param {Child[]} children */
const part = (name, ...children) => h("span", { class: `card-${name}` }, ...children);

/** @param {string} kind @param {string} colour @param {Look} look @param {Child[]} parts */
const card = (kind, colour, { size = "tile" }, ...parts) =>
  h(
    "span",
    { class: `card card-${kind} card-${size}`, "data-colour": colour },
    part("leaf", ...parts),
  );

/** @param {string} id @param {Look} look */
const effect = (id, { size, solo }) => (size === "full" ? cardText : cardLine)(id, solo);

/** @param {readonly string[]} colours @param {number} divisor */
function formula(colours, divisor) {
  const label = t("face.dice", {
    colours: colours.map((colour) => t(`face.${colour}`)).join(", "),
  });
  const dice = colours.map((colour) => die(colour, 0));
  return part(
    "formula",
    h("span", { class: "card-dice", role: "img", "aria-label": label }, dice),
    h("i", { class: "card-total", "aria-hidden": "true" }, t("face.total")),
    h("b", null, `÷${divisor}`),
  );
}

/** @param {number} worth @param {Child} tradesman */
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
  const words = effect(id, look);
  const shortLead = delayed ? t("face.cube") : "";
  const lead = look.size === "full" ? timing : shortLead;
  return card(
    "activity",
    numbers.colour,
    look,
    part("head", part("name", cardName(id)), part("level", LEVELS[numbers.level])),
    part("picture", emblem(id), part("standing", picture)),
    part(
      "rule",
      formula(numbers.any_colours ? DICE_COLOURS : [numbers.colour], numbers.divisor),
      delayed && h("i", { class: "card-stores" }, t("face.stores")),
      part("extra", extra),
    ),
    part("effect", lead && h("i", null, lead, " "), lead.endsWith(":") ? inSentence(words) : words),
    part(
      "foot",
      part("fee", h("i", null, t("face.hire")), h("b", null, numbers.hire), coin("deniers")),
      space(numbers.first, spaces[0]),
      space(numbers.second, spaces[1]),
    ),
  );
}

/** An activity that lies face down. @param {string} colour @param {number} level */
export const activityBack = (colour, level) =>
  card(
    "back",
    colour,
    {},
    part("medallion", LEVELS[level]),
    part("ribbon", die(colour, 0), t("face.level", { n: level })),
  );

/**
 * @param {string} id
 * @param {EventNumbers} numbers
 * @param {Look & {cubes?: Child[]}} [look] `cubes` cover the banners, in order.
 */
export function eventFace(id, numbers, look = {}) {
  const { cubes = [] } = look;
  const { banners, first, second } = numbers;
  const taken = t("face.banners", { cubes: cubes.length, banners });
  return card(
    "event",
    numbers.deck === "board" ? "black" : numbers.deck,
    look,
    part("head", part("name", cardName(id))),
    part("picture", emblem(id)),
    part(
      "rule",
      formula(numbers.dice, numbers.divisor),
      h(
        "span",
        { class: "card-rewards", role: "img", "aria-label": t("face.rewards", { first, second }) },
        h("b", null, `${first}/${second}`),
        vp(),
      ),
    ),
    part("effect", effect(id, look)),
    h(
      "span",
      { class: "card-foot card-banners", style: { "--banners": banners } },
      h("span", { class: "visually-hidden" }, taken),
      Array.from({ length: banners }, (_, index) => part("banner", cubes[index] ?? banner())),
    ),
  );
}

/**
 * @param {string} id
 * @param {Look & {thresholds?: readonly number[], reached?: number, cards?: import("./set.js").CardSet}} [look]
 *   `reached` is how many of the thresholds are met, and `cards` says what each is worth.
 */
export function characterFace(id, look = {}) {
  const { thresholds = [], reached = 0 } = look;
  const steps = thresholds.map((threshold, index) =>
    h(
      "span",
      { class: ["card-step", index + 1 === reached && "card-reached"] },
      h("i", null, `${threshold}+ `),
      h("b", null, (look.cards?.character_vp ?? CHARACTER_REWARDS)[index]),
      vp(t("face.vp")),
    ),
  );
  return card(
    "character",
    "blue",
    look,
    part("head", part("name", cardName(id))),
    part("picture", emblem(id)),
    part("effect", effect(id, look)),
    steps.length > 0 && part("foot", steps),
  );
}
