/**
 * The wooden pieces and the counters, each drawn in a box of 24 by 24. Colour never tells two
 * apart alone: every side has a heraldic charge, and every die its own outline and pip.
 */
import { h } from "../lib/dom.js";

/** Each side's charge, about 10 wide, around the origin. @type {Record<string, string>} */
const CHARGES = {
  blue: "M0-5.4 1.5-1.8 5.3-1.5 2.4 1 3.3 4.7 0 2.7-3.3 4.7-2.4 1-5.3-1.5-1.5-1.8z",
  green: "M0-4.5 4.8.800v4L0-.2l-4.8 5v-4z",
  orange: "M-2.4-4.2a4.8 4.8 0 1 0 4.8 0 3.2 3.2 0 1 1-4.8 0z",
  purple: "M-1.4-4.8h2.8v3.4h3.4v2.8H1.4v3.4h-2.8V1.4h-3.4v-2.8h3.4z",
  grey: "M0-4a4 4 0 1 0 0 8 4 4 0 1 0 0-8zm0 1.7a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 1 1 0-4.6z",
  king: "M-5-3.5-2.3-.3 0-4.6 2.3-.3 5-3.5 4 4h-8z",
};

/** Each die's outline, and its pip as a path relative to the pip's centre.
 * @type {Record<string, {outline: string, pip: string}>} */
const DICE = {
  red: { outline: "M5 1h14l4 4v14l-4 4H5l-4-4V5z", pip: "m0-2.7 2.7 2.7-2.7 2.7-2.7-2.7z" },
  white: {
    outline:
      "M7.5 1h9A6.5 6.5 0 0 1 23 7.5v9a6.5 6.5 0 0 1-6.5 6.5h-9A6.5 6.5 0 0 1 1 16.5v-9A6.5 6.5 0 0 1 7.5 1z",
    pip: "m0-2.2a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 1 0 0-4.4z",
  },
  yellow: { outline: "M2.2 1.2h19.6l1 1v19.6l-1 1H2.2l-1-1V2.2z", pip: "m-1.9-1.9h3.8v3.8h-3.8z" },
  purple: {
    outline:
      "M5 2.4h3.2Q12-.8 15.8 2.4H19q2.6 0 2.6 2.6v3.2q3.2 3.8 0 7.6V19q0 2.6-2.6 2.6h-3.2q-3.8 3.2-7.6 0H5q-2.6 0-2.6-2.6v-3.2q-3.2-3.8 0-7.6V5q0-2.6 2.6-2.6z",
    pip: "m-1.3-1.3a1.3 1.3 0 1 1 2.6 0 1.3 1.3 0 1 1 0 2.6 1.3 1.3 0 1 1-2.6 0 1.3 1.3 0 1 1 0-2.6z",
  },
  black: {
    outline: "M4 1h16q0 3 3 3v16q-3 0-3 3H4q0-3-3-3V4q3 0 3-3z",
    pip: "m0-2.4 2.5 4.4h-5z",
  },
};

/** The question mark on a die that may show any value. */
const ANY_VALUE = "M8.4 9a3.6 3.4 0 1 1 5.6 2.9q-2 1.1-2 2.7m0 3.7v.1";

/** Where the pips of each value lie, from 1. */
const PIPS = [
  ["12 12"],
  ["16.8 7.2", "7.2 16.8"],
  ["17.2 6.8", "12 12", "6.8 17.2"],
  ["7.2 7.2", "16.8 7.2", "7.2 16.8", "16.8 16.8"],
  ["6.8 6.8", "17.2 6.8", "12 12", "6.8 17.2", "17.2 17.2"],
  ["7.4 6.2", "7.4 12", "7.4 17.8", "16.6 6.2", "16.6 12", "16.6 17.8"],
];

/** @param {string} d @param {string} fill */
const outlined = (d, fill) => h("path", { d, fill });

/** @param {string} d @param {string} fill */
const flat = (d, fill) => h("path", { d, fill, stroke: "none" });

/**
 * A charge's path, scaled and then moved. Chromium would keep a `transform` as a part of its own,
 * and sort all such parts into layers again at every tap.
 * @param {string} d @param {number} x @param {number} y @param {number} scale
 */
const placed = (d, x, y, scale) =>
  d.replace(/([a-z])([^a-z]+)/gi, (_, command, /** @type {string} */ rest) => {
    const shift = { M: [x, y], L: [x, y], H: [x, x], V: [y, y] }[String(command)] ?? [0, 0];
    const numbers = rest.match(/-?\d*\.?\d+/g)?.map((n, index) => {
      const isArcFlag = command === "a" && [2, 3, 4].includes(index % 7);
      return isArcFlag ? n : (Number(n) * scale + shift[index % 2]).toFixed(2);
    });
    return command + numbers?.join(" ");
  });

/** @type {Record<string, string>} */
const placedCharges = {};

/** @param {string} colour @param {number} y @param {number} scale */
export function charge(colour, y, scale, x = 12) {
  const key = `${colour} ${x} ${y} ${scale}`;
  placedCharges[key] ??= placed(CHARGES[colour], x, y, scale);
  return flat(placedCharges[key], "var(--on-colour)");
}

/** What makes a drawing an image with a name, or hides it from a screen reader.
 * @param {string} [label] */
export const named = (label) =>
  label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };

/**
 * @param {string} kind
 * @param {string | undefined} colour
 * @param {string | undefined} label
 * @param {ReturnType<typeof h>[]} shapes
 */
const piece = (kind, colour, label, ...shapes) =>
  h(
    "svg",
    { class: `piece ${kind}`, viewBox: "0 0 24 24", "data-colour": colour, ...named(label) },
    ...shapes,
  );

/**
 * A die. A value past 6 is written as a numeral; 0 stands for any die of the colour.
 * @param {string} colour @param {number} value @param {string} [label]
 */
export function die(colour, value, label) {
  const { outline, pip } = DICE[colour];
  const ink = "var(--on-colour)";
  const numeral = { x: 12, y: 17, "text-anchor": "middle", "font-size": 15, "font-weight": 700 };
  const face =
    value > 6
      ? h("text", { ...numeral, fill: ink, stroke: "none" }, String(value))
      : value === 0
        ? h("path", {
            d: ANY_VALUE,
            fill: "none",
            stroke: ink,
            "stroke-width": 2.6,
            "stroke-linecap": "round",
          })
        : flat(PIPS[value - 1].map((centre) => `M${centre}${pip}`).join(""), ink);
  return piece("die", colour, label, outlined(outline, "var(--colour)"), face);
}

/** @param {string} colour @param {string} [label] */
export const citizen = (colour, label) =>
  piece(
    "citizen",
    colour,
    label,
    outlined(
      "M9.3 8a4 4 0 1 1 5.4 0c3 .8 5.6 3 6.8 6.2l-3 1.3L20 23H4l1.5-7.5-3-1.3C3.7 11 6.3 8.8 9.3 8z",
      "var(--colour)",
    ),
    charge(colour, 15.5, 0.92),
  );

/** @param {string} colour @param {string} [label] */
export const cube = (colour, label) =>
  piece(
    "cube",
    colour,
    label,
    outlined("M2 5.5 5 2h14l3 3.5V22H2z", "var(--colour)"),
    flat("M3.2 5.5 5.4 2.7h13.2l2.2 2.8z", "#fff7"),
    charge(colour, 13.7, 1.3),
  );

/** A side's coat of arms. @param {string} colour @param {string} [label] */
export const shield = (colour, label) =>
  piece(
    "shield",
    colour,
    label,
    outlined("M2.5 1.5h19V10c0 6.5-4 10.5-9.5 13C6.5 20.5 2.5 16.5 2.5 10z", "var(--colour)"),
    charge(colour, 10.5, 1.2),
  );

/**
 * A counter whose colours never change. It is a picture named in theme/base.css, since every tap draws
 * dozens, and a bitmap costs the browser far less than as many drawings.
 * @param {string} kind @returns {(label?: string) => ReturnType<typeof h>}
 */
const token = (kind) => (label) => h("span", { class: `piece token ${kind}`, ...named(label) });

/** A denier. */
export const coin = token("coin");

/** Influence: a lily on a lapis lozenge. */
export const influence = token("influence");

/** A victory point: a red star, whose outline no die or coin shares. */
export const vp = token("vp");

/** An event's banner that no cube covers yet. */
export const banner = token("banner");
