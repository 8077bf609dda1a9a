/** Every card of a set, in full. */
import { h } from "../lib/dom.js";
import { translator } from "../lib/i18n.js";
import { faceOf, guessed } from "./face.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("./set.js").CardSet} CardSet */

export const t = translator("gallery");

/** What the face leaves out. @param {CardSet} cards @param {string} id */
function notes(cards, id) {
  const [event, character] = [cards.events[id], cards.characters[id]];
  const { module } = cards.activities[id] ?? event ?? character;
  const decks = event?.calls.map((deck) => t(`deck.${deck}`)).join(", ");
  const calls = decks && t("calls", { n: event.calls.length, decks });
  const forTwo = character?.two_players.join(", ");
  return [
    module && t(`module.${module}`),
    // A card that calls a red one says so in its published text.
    calls && (event.calls.includes("red") ? calls : guessed(event, "calls", calls)),
    !calls && event?.copies > 1 && t("copies", { n: event.copies }),
    forTwo && t("duel", { thresholds: forTwo }),
  ].filter(Boolean);
}

/** @param {CardSet} cards @param {string[]} ids @param {(id: string) => Child} [action] */
export function gallery(cards, ids, action) {
  const entries = ids.map((id) => {
    const line = notes(cards, id).map((note, index) => [index > 0 && " · ", note]);
    return h(
      "li",
      { key: id, id: action && `card-${id}`, "data-card": id },
      faceOf(cards, id, { size: "full" }),
      h("small", null, line, action?.(id)),
    );
  });
  return h("ul", { class: "gallery" }, entries);
}

/** The cards' ids under each heading. @param {CardSet} cards @returns {[string, string[]][]} */
export function shelves({ activities, events, characters }) {
  const byLevel = Object.keys(activities).sort((a, b) => activities[a].level - activities[b].level);
  const ofColour = (/** @type {string} */ colour) =>
    byLevel.filter((id) => activities[id].colour === colour);
  return [
    [t("red"), ofColour("red")],
    [t("white"), ofColour("white")],
    [t("yellow"), ofColour("yellow")],
    [t("events"), Object.keys(events)],
    [t("characters"), Object.keys(characters)],
  ];
}

/** Whose numbers these are. @param {import("./set.js").CheckedCards} set */
export const provenance = ({ cards, differences }) =>
  differences.length > 0
    ? t.nodes("named", { name: h("bdi", null, cards.name || t("unnamed")), n: differences.length })
    : t("builtIn", { edition: cards.edition });
