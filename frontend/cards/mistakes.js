/** Why the server refused a card set, or one of its numbers, in the page's language. */
import { translator } from "../lib/i18n.js";
import { Refusal } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { fieldName } from "./differences.js";
import { cardName, inSentence } from "./words.js";

const t = translator("editor");

/**
 * @param {{reason?: string, details: Record<string, any>}} mistake
 * @param {boolean} [inFile] whether to add the field's spelling in a file, to help find it there
 */
export function describeMistake({ reason, details }, inFile = false) {
  const { card, field, value } = details;
  const key = reason === "not_allowed" && ["[]", "()"].includes(value) ? "no_colour" : reason;
  const name = field && inSentence(fieldName(field));
  return t(`mistake.${key}`, {
    ...details,
    card: card && cardName(card),
    field: inFile && name !== field ? `${name} (${field})` : name,
  });
}

/** @param {unknown} error @param {boolean} [inFile] */
export function describeRefusal(error, inFile = false) {
  if (!(error instanceof Refusal)) throw error;
  if (error.code === "too_large") return t("mistake.far_too_large");
  return t.has(`mistake.${error.reason}`) ? describeMistake(error, inFile) : explain(error);
}
