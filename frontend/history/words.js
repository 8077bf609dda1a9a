import { language, translator } from "../lib/i18n.js";

export const t = translator("history");
export const siteText = translator("site");

/** "+4", "−2". @param {number} number */
export const signed = (number) =>
  new Intl.NumberFormat(language(), { signDisplay: "exceptZero" }).format(number).replace("-", "−");
