import { language, translator } from "../lib/i18n.js";

export const t = translator("review");

/** @param {number} share @param {"auto" | "exceptZero"} [signDisplay] */
export const percent = (share, signDisplay = "auto") =>
  share.toLocaleString(language(), { style: "percent", signDisplay }).replace("-", "−");

/** @param {{verdict: string}} judged */
export const isMistake = ({ verdict }) => verdict === "mistake" || verdict === "blunder";
