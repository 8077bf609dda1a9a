import { language, translator } from "../lib/i18n.js";

export const t = translator("review");

/** @param {number} share @param {"auto" | "exceptZero"} [signDisplay] */
export const percent = (share, signDisplay = "auto") =>
  share.toLocaleString(language(), { style: "percent", signDisplay }).replace("-", "−");

/** Only a result is certain. @param {number} share @param {boolean} isOver */
export function chanceInWords(share, isOver) {
  if (isOver || (share >= 0.01 && share <= 0.99)) return percent(share);
  return share < 0.5 ? `<${percent(0.01)}` : `>${percent(0.99)}`;
}

/** @param {{verdict: string}} judged */
export const isMistake = ({ verdict }) => verdict === "mistake" || verdict === "blunder";
