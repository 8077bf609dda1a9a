/** The manual's tables of cards. */
import { gallery, shelves } from "../cards/gallery.js";
import { h } from "../lib/dom.js";
import { cardIndex } from "./card-index.js";
import { paragraphs, t } from "./prose.js";

/** @typedef {import("../cards/set.js").CardSet} CardSet */

/** @param {CardSet} cards @param {string} module */
export function moduleCards(cards, module) {
  const all = Object.entries({ ...cards.activities, ...cards.events, ...cards.characters });
  const ids = all.filter(([, card]) => card.module === module).map(([id]) => id);
  return gallery(cards, ids);
}

/** @param {CardSet} cards */
export const bonusCards = (cards) => moduleCards(cards, "bonus");

/** @param {CardSet} cards @param {import("../types.js").View} [view] */
export function reference(cards, view) {
  // In a tab of its own, so that a reader at the table does not leave his game.
  const link = h("a", { href: "/cards?correct", target: "_blank" }, t("reference.link"));
  return [
    cardIndex(cards, view),
    paragraphs("reference", true),
    h("p", { class: "notice" }, t.nodes("reference.honest", { link })),
    shelves(cards).map(([title, ids]) => [h("h3", null, title), gallery(cards, ids)]),
  ];
}
