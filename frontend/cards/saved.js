/** What this browser keeps of its owner's card set. */
import { isSaved, recall, remember } from "../lib/storage.js";

const NAME = "card-set";
const FORMAT = 2;

/** @typedef {import("./set.js").Correction} Correction */
/**
 * @typedef {object} SavedCardSet
 * @property {Record<string, Correction>} unsent by "card.field", what the server does not hold: for
 *   a player what is still to be accepted, and for anyone else all that they typed
 * @property {string | null} rename the same for the set's name
 * @property {string} file the set as the server last wrote it
 * @property {number} changes how many of that file's values differ from the built-in set
 * @property {boolean} behind something was typed that the file lacks
 */

/** @returns {SavedCardSet} */
export const emptyCardSet = () => ({
  unsent: {},
  rename: null,
  file: "",
  changes: 0,
  behind: false,
});

/** @param {{card: string, field: string}} place */
export const keyOf = ({ card, field }) => `${card}.${field}`;

/** @param {Correction[]} corrections */
export const byKey = (corrections) => Object.fromEntries(corrections.map((c) => [keyOf(c), c]));

/** @returns {SavedCardSet} */
export function recallCardSet() {
  // A copy, since without storage the very same object comes back each time.
  const { format, ...set } = structuredClone(recall(NAME, /** @type {any} */ ({})));
  if (format === 1) return fromFormat1(set);
  return format === FORMAT ? set : emptyCardSet();
}

/** @param {{name: string, entries: Record<string, object>, file: string, changes: number}} set */
function fromFormat1({ name, entries = {}, file, changes }) {
  const typed = Object.entries(entries).flatMap(([card, values]) =>
    Object.entries(values).map(([field, value]) => ({ card, field, value })),
  );
  return { unsent: byKey(typed), rename: name || null, file, changes, behind: false };
}

/** @param {SavedCardSet} set */
export const rememberCardSet = (set) => remember(NAME, { format: FORMAT, ...set });

export const outlastsPage = () => isSaved(NAME);

/** The set to offer for a new table, if it differs from the built-in one. */
export function savedCardSet() {
  const set = recallCardSet();
  return set.changes > 0 ? set : null;
}
