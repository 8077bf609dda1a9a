/** What a card, a character or a place of the board is called, and what it does. */
import { translator } from "../lib/i18n.js";

/** @typedef {import("./set.js").CardSet} CardSet */
/** @typedef {import("./set.js").Amounts} Amounts */
/** A view will do. Only a character or a place needs none. @typedef {{cards: CardSet, solo?: boolean}} Game */

export const t = translator("cards");

/** @param {string} id */
export const cardName = (id) => t(`${id}.name`);

/** @param {string} key @param {Amounts} amounts @param {boolean} [solo] */
export function effectWords(key, amounts, solo = false) {
  /** @param {string} unit @param {number | undefined} n */
  const counted = (unit, n) => n && t(`unit.${unit}`, { n });
  return t(solo && t.has(`${key}.solo`) ? `${key}.solo` : key, {
    ...amounts,
    deniers: counted("deniers", amounts.deniers),
    price: counted("deniers", amounts.cost),
    black_dice: counted("black_dice", amounts.black_dice),
    neighbours: counted("neighbours", amounts.neighbours),
    per: counted("per", amounts.per),
  });
}

/** @param {"line" | "text"} length @returns {(id: string, game?: Game) => string} */
const wording = (length) => (id, game) => {
  const card = game?.cards.activities[id] ?? game?.cards.events[id];
  return effectWords(`${id}.${length}`, card?.effect ?? {}, game?.solo);
};

/** The effect in a few words. */
export const cardLine = wording("line");

/** The effect in full. */
export const cardText = wording("text");

/** Without its opening capital, unless it begins with initials like VP. @param {string} name */
export const inSentence = (name) => name.replace(/^.(?!\p{Lu})/u, (letter) => letter.toLowerCase());
