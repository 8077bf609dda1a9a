import { translator } from "../lib/i18n.js";

export const t = translator("room");
export const siteText = translator("site");

/**
 * A name, wrapped so that one written right to left cannot reorder the sentence around it.
 * @param {string} name
 */
export function isolated(name) {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}
