/** What a card, a character or a place of the board is called, and what it does. */
import { translator } from "../lib/i18n.js";

export const t = translator("cards");

/** @param {string} key @param {boolean} solo */
const wording = (key, solo) => t(solo && t.has(`${key}.solo`) ? `${key}.solo` : key);

/** @param {string} id */
export const cardName = (id) => t(`${id}.name`);

/** The effect in a few words. @param {string} id */
export const cardLine = (id, solo = false) => wording(`${id}.line`, solo);

/** The effect in full. @param {string} id */
export const cardText = (id, solo = false) => wording(`${id}.text`, solo);

/** Without its opening capital, unless it begins with initials like VP. @param {string} name */
export const inSentence = (name) => name.replace(/^.(?!\p{Lu})/u, (letter) => letter.toLowerCase());
