// The server's refusals, in the page's language.

import { translator } from "../lib/i18n.js";
import { Refusal } from "./api.js";

const t = translator("errors");

/**
 * Anything but a refusal is a fault of ours, and is thrown again.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  const key = [`${error.code}.${error.reason}`, error.code].find(t.has);
  return key ? t(key, error.details) : error.message;
}
