import { translator } from "../lib/i18n.js";

export const t = translator("rating");

/** @param {{rating: number | null, provisional: boolean}} rated */
export const shown = ({ rating, provisional }) =>
  rating === null ? t("none") : `${Math.round(rating)}${provisional ? "?" : ""}`;

/** The difference of the rounded ratings, so that the numbers on a page add up.
 * @param {{rating: number, change: number}} game */
export function signed({ rating, change }) {
  const whole = Math.round(rating) - Math.round(rating - change);
  return whole < 0 ? `−${-whole}` : `+${whole}`;
}
