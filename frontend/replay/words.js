import { language, translator } from "../lib/i18n.js";

export const t = translator("replay", "replay-entrances");

/** @param {number} number @param {number} [decimals] */
export function figure(number, decimals) {
  return number.toLocaleString(language(), {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}
