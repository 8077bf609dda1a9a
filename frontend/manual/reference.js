/** Every card of a set, in full. */
import { activityFace, characterFace, eventFace } from "../cards/face.js";
import { h } from "../lib/dom.js";
import { paragraphs, section, t } from "./prose.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("../cards/set.js").CardSet} CardSet */

/** @param {string} id @param {Child} face @param {(string | false | undefined)[]} notes */
const entry = (id, face, ...notes) =>
  h("li", { "data-card": id }, face, h("small", null, notes.filter(Boolean).join(" · ")));

/** @param {Child[]} entries */
const gallery = (...entries) => h("ul", { class: "manual-cards" }, entries);

/** @param {CardSet} cards @param {(card: {bonus: boolean, colour: string}) => boolean} wanted */
const activities = (cards, wanted) =>
  Object.entries(cards.activities)
    .filter(([, card]) => wanted(card))
    .sort(([, a], [, b]) => a.level - b.level)
    .map(([id, card]) =>
      entry(id, activityFace(id, card, { size: "full" }), card.bonus && t("reference.bonus")),
    );

/** @param {CardSet} cards @param {(card: {bonus: boolean}) => boolean} wanted */
const events = (cards, wanted) =>
  Object.entries(cards.events)
    .filter(([, card]) => wanted(card))
    .map(([id, card]) => {
      const decks = card.calls.map((deck) => t(`figure.${deck}`)).join(", ");
      return entry(
        id,
        eventFace(id, card, { size: "full" }),
        card.bonus && t("reference.bonus"),
        decks && t("reference.calls", { n: card.calls.length, decks }),
      );
    });

/** @param {CardSet} cards @param {(card: {module: string | null}) => boolean} wanted */
const characters = (cards, wanted) =>
  Object.entries(cards.characters)
    .filter(([, card]) => wanted(card))
    .map(([id, { thresholds, two_players, module }]) =>
      entry(
        id,
        characterFace(id, { size: "full", thresholds }),
        module !== null && t("expansion"),
        two_players.length > 0 && t("reference.duel", { thresholds: two_players.join(", ") }),
      ),
    );

/** @param {CardSet} cards @param {string} module */
export const moduleCards = (cards, module) =>
  gallery(characters(cards, (card) => card.module === module));

/** @param {CardSet} cards */
export function bonusCards(cards) {
  const isBonus = (/** @type {{bonus: boolean}} */ card) => card.bonus;
  return gallery(activities(cards, isBonus), events(cards, isBonus));
}

/** @param {CardSet} cards */
export function reference(cards) {
  // In a tab of its own, so that a reader at the table does not leave his game.
  const link = h("a", { href: "/cards", target: "_blank" }, t("reference.link"));
  return [
    paragraphs("reference", true),
    h("p", { class: "notice" }, t.nodes("reference.honest", { link })),
    ["red", "white", "yellow"].map((colour) =>
      section(`reference.${colour}`, gallery(activities(cards, (card) => card.colour === colour))),
    ),
    section("reference.events", gallery(events(cards, () => true))),
    section("reference.characters", gallery(characters(cards, () => true))),
  ];
}
