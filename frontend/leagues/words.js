import { language, translator } from "../lib/i18n.js";

export const t = translator("league");

/** @param {number} points */
export const figure = (points) => points.toLocaleString(language(), { maximumFractionDigits: 1 });
