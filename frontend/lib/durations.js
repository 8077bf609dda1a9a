// Lengths of time, in the page's language.

import { language } from "./i18n.js";

/** @type {["day" | "hour" | "minute" | "second", number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/**
 * @param {number} count
 * @param {string} unit
 * @param {"long" | "short" | "narrow"} unitDisplay
 */
function amount(count, unit, unitDisplay) {
  return new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay }).format(count);
}

/**
 * "3 days", "90 seconds": in the largest unit that is exact.
 * @param {number} seconds
 * @param {"long" | "short"} [unitDisplay]
 */
export function duration(seconds, unitDisplay = "long") {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? UNITS[3];
  return amount(seconds / size, unit, unitDisplay);
}

/**
 * "4:05" under an hour, and "2d 3h" above.
 * @param {number} left seconds
 */
export function countdown(left) {
  const seconds = Math.max(0, Math.ceil(left));
  const index = UNITS.findIndex(([, size]) => seconds >= size);
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const [[unit, size], [nextUnit, nextSize]] = UNITS.slice(index);
  const rest = Math.floor((seconds % size) / nextSize);
  return `${amount(Math.floor(seconds / size), unit, "narrow")} ${amount(rest, nextUnit, "narrow")}`;
}

/**
 * "5 minutes ago", "yesterday".
 * @param {number} seconds
 */
export function ago(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= Math.max(size, 60)) ?? [
    "second",
    Infinity,
  ];
  const words = new Intl.RelativeTimeFormat(language(), { numeric: "auto" });
  return words.format(-Math.floor(Math.max(0, seconds) / size), unit);
}

/**
 * "3 Mar", with the year unless it is this one.
 * @param {number} at seconds since 1970
 */
export function dayOf(at) {
  const date = new Date(at * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(regionalLanguage(), { day: "numeric", month: "short", year });
}

/**
 * A time to come: "14:05" today, "Saturday 14:05" within the week, and "3 Mar, 14:05" after that.
 * @param {number} at seconds since 1970
 * @param {number} now
 */
export function momentOf(at, now) {
  const date = new Date(at * 1000);
  const isToday = date.toDateString() === new Date(now * 1000).toDateString();
  /** @type {Intl.DateTimeFormatOptions} */
  const day = at - now < 6 * 86_400 ? { weekday: "long" } : { day: "numeric", month: "short" };
  const time = /** @type {const} */ ({ hour: "numeric", minute: "2-digit" });
  return date.toLocaleString(regionalLanguage(), isToday ? time : { ...day, ...time });
}

/** The page's language as this browser's country writes its dates. */
const regionalLanguage = () =>
  navigator.languages.find((tag) => tag.split("-")[0] === language()) ?? language();
