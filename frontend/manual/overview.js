/** The game in two minutes, shown with the pieces of the real table. */
import { icon } from "../art/icons.js";
import { citizen, coin, die, influence, shield } from "../art/pieces.js";
import { building, emblem } from "../art/scenes.js";
import { activityFace, characterFace, eventFace } from "../cards/face.js";
import { cardName } from "../cards/words.js";
import { h } from "../lib/dom.js";
import { paragraphs, rich, t } from "./prose.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("../cards/set.js").CardSet} CardSet */

/** @param {string} name @param {Child[]} children */
const box = (name, ...children) => h("div", { class: `manual-${name}` }, ...children);

/** @param {string} colour @param {number} value */
const namedDie = (colour, value) =>
  die(colour, value, t("figure.die", { colour: t(`figure.${colour}`), value }));

/** @param {string} part @param {Child[]} figure */
const step = (part, ...figure) =>
  h("li", null, h("div", null, h("h3", null, t(part)), paragraphs(part)), box("figure", figure));

/** @param {string} id @param {string} colour @param {number} value @param {number} wage */
const workplace = (id, colour, value, wage) =>
  box(
    "column",
    building(id),
    h("b", null, cardName(id)),
    box("pieces", citizen("blue"), icon("arrow"), namedDie(colour, value)),
    wage > 0 ? t("figure.wage", { n: wage }) : t("figure.free"),
  );

/** @param {number[]} values @param {string[]} owners @param {number} price */
const purchase = (values, owners, price) =>
  box(
    "column",
    box(
      "pieces",
      values.map((value, index) => box("owned", namedDie("yellow", value), shield(owners[index]))),
    ),
    h("span", null, t.nodes("figure.price", { n: h("b", null, price, " ", coin("deniers")) })),
  );

/** @param {Child} picture @param {string} key */
const choice = (picture, key) => box("choice", picture, h("p", null, rich(key)));

/** @param {CardSet} cards */
export function overview(cards) {
  const [{ merchant }, { skirmishes }] = [cards.activities, cards.events];
  const times = Math.floor(10 / merchant.divisor);
  const steps = [
    step(
      "workforce",
      workplace("palace", "red", 3, 2),
      workplace("bishopric", "white", 5, 1),
      workplace("city_hall", "yellow", 4, 0),
    ),
    step(
      "troubles",
      box("tile", eventFace("skirmishes", skirmishes)),
      box("column", namedDie("red", 3), t("figure.beats"), namedDie("black", 5)),
    ),
    step(
      "market",
      purchase([6], ["green"], 2),
      purchase([6, 4], ["green", "grey"], 4),
      purchase([6, 4, 5], ["green", "grey", "orange"], 6),
    ),
    step(
      "division",
      box("tile", activityFace("merchant", merchant, { spaces: [citizen("blue")] })),
      box(
        "column",
        box("pieces", namedDie("yellow", 6), namedDie("yellow", 4)),
        t("figure.times", {
          divisor: merchant.divisor,
          n: times,
          gain: (merchant.effect.deniers ?? 0) * times,
        }),
      ),
    ),
    step(
      "choices",
      choice(building("cathedral"), "figure.cathedral"),
      choice(emblem("war"), "figure.event"),
      choice(building("palace"), "figure.place"),
      choice(building("farm"), "figure.farm"),
    ),
    step(
      "secrets",
      ["thibaut_ii", "henry_i"].map((id) => box("tile", characterFace(id, { cards }))),
    ),
  ];
  return [
    paragraphs("overview", true),
    h("ol", { class: "manual-steps" }, steps),
    h("p", { class: "notice" }, influence(), " ", rich("figure.influence")),
  ];
}
