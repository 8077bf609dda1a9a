// A number over a player's games.

import { h } from "../lib/dom.js";
import { dayOf } from "../lib/durations.js";

const WIDTH = 400;
const HEIGHT = 130;
const [RIGHT, TOP, BOTTOM] = [10, 10, 26];
const DIGIT = 8;

/**
 * One step for each game, since an evening's games would otherwise share a pixel.
 * @param {{value: number, won: boolean, ended_at: number, title: string}[]} games two or more
 * @param {string} label
 * @param {number} step the scale ends on multiples of it
 */
export function chart(games, label, step) {
  const values = games.map(({ value }) => value);
  const low = Math.floor(Math.min(...values) / step) * step;
  const high = Math.max(Math.ceil(Math.max(...values) / step) * step, low + step);
  const left = 14 + DIGIT * Math.max(String(high).length, 2);
  const x = (/** @type {number} */ index) =>
    left + (index * (WIDTH - left - RIGHT)) / (games.length - 1);
  const y = (/** @type {number} */ value) =>
    TOP + ((high - value) * (HEIGHT - TOP - BOTTOM)) / (high - low);

  const grid = [low, (low + high) / 2, high].map((value) => [
    h("path", { class: "grid", d: `M${left} ${y(value)}H${WIDTH - RIGHT}` }),
    h("text", { x: left - 8, y: y(value) + 4, "text-anchor": "end" }, value),
  ]);
  const r = games.length > 40 ? 2.5 : 4;
  const dots = games.map(({ value, won, title }, index) =>
    h("circle", { class: { won }, cx: x(index), cy: y(value), r }, h("title", null, title)),
  );
  const [first, last] = [games[0], games[games.length - 1]].map((each) => dayOf(each.ended_at));
  return h(
    "svg",
    { class: "score-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    grid,
    h("polyline", { points: values.map((value, index) => `${x(index)},${y(value)}`).join(" ") }),
    games.length <= 100 && dots,
    first !== last && h("text", { x: left, y: HEIGHT - 4 }, first),
    h("text", { x: WIDTH - RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, last),
  );
}
