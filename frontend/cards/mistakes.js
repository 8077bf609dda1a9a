/** Why the server refused a card set, in the page's language. */
import { translator } from "../lib/i18n.js";
import { Refusal } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { fieldName } from "./differences.js";
import { cardName, inSentence } from "./words.js";

const t = translator("editor");

/**
 * @param {unknown} error
 * @param {boolean} [inFile] whether to add the field's spelling in a file, to help find it there
 */
export function describeMistake(error, inFile = false) {
  if (!(error instanceof Refusal)) throw error;
  const { card, field, value } = error.details;
  const reason = error.code === "too_large" ? "far_too_large" : error.reason;
  const key =
    reason === "not_allowed" && value === "[]" ? "mistake.no_colour" : `mistake.${reason}`;
  if (!t.has(key)) return explain(error);
  const name = field && inSentence(fieldName(field));
  return t(key, {
    ...error.details,
    card: card && cardName(card),
    field: inFile && name !== field ? `${name} (${field})` : name,
  });
}
