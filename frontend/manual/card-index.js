/** The cards by name, with those of the game at hand first. */
import { cardName } from "../cards/words.js";
import { h } from "../lib/dom.js";
import { language } from "../lib/i18n.js";
import { entryOf, visit } from "./bookmark.js";
import { t } from "./prose.js";

/** @typedef {import("../types.js").View} View */

/** Only what the reader can see at the table. @param {View} view */
const inPlay = ({ activities, events, players, pile }) => [
  ...Object.keys(activities),
  ...events.map(({ card }) => card),
  ...players.flatMap(({ characters }) => characters ?? []),
  ...pile,
];

/** @param {string} title @param {string[]} ids */
function links(title, ids) {
  const byName = [...new Set(ids)].sort((a, b) =>
    cardName(a).localeCompare(cardName(b), language()),
  );
  const items = byName.map((id) => {
    const onclick = (/** @type {any} */ event) => {
      event.preventDefault();
      visit(entryOf(event.target.closest(".manual"), id));
    };
    return h("li", null, h("a", { href: `/manual#card-${id}`, onclick }, cardName(id)));
  });
  return [h("h3", null, t(title)), h("ul", null, items)];
}

/** @param {import("../cards/set.js").CardSet} cards @param {View} [view] */
export function cardIndex(cards, view) {
  const all = Object.keys({ ...cards.activities, ...cards.events, ...cards.characters });
  return h(
    "div",
    { class: "manual-index" },
    view && links("index.game", inPlay(view)),
    links("index.all", all),
  );
}
