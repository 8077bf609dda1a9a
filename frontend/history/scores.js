// The player's scores over time.

import { h } from "../lib/dom.js";
import { dayOf } from "../lib/durations.js";
import { panel } from "../player/sections.js";
import { t } from "./words.js";

const WIDTH = 400;
const HEIGHT = 130;
const [LEFT, RIGHT, TOP, BOTTOM] = [30, 10, 10, 26];
const STEP = 10;

/** @type {import("../player/sections.js").Section<import("./record.js").HistoryPage>} */
export function scoresSection({ record: { played, won, scores } }) {
  const values = scores.map(({ score }) => score);
  const mean = Math.round(values.reduce((sum, score) => sum + score, 0) / values.length);
  const best = Math.max(...values);
  return () =>
    played > 0 &&
    panel(
      "scores",
      t("scores"),
      h("p", { class: "totals" }, `${t("played", { n: played })} · ${t("wins", { n: won })}`),
      scores.length > 1 && [
        chart(scores, t("chart", { scores: values.join(", ") })),
        h("p", { class: "soft" }, t("chartAbout", { n: scores.length, mean, best })),
      ],
    );
}

/**
 * One step for each game, since an evening's games would otherwise share a pixel.
 * @param {import("../net/schema.js").PastScore[]} scores
 * @param {string} label
 */
function chart(scores, label) {
  const values = scores.map(({ score }) => score);
  const low = Math.floor(Math.min(...values) / STEP) * STEP;
  const high = Math.max(Math.ceil(Math.max(...values) / STEP) * STEP, low + STEP);
  const x = (/** @type {number} */ index) =>
    LEFT + (index * (WIDTH - LEFT - RIGHT)) / (scores.length - 1);
  const y = (/** @type {number} */ score) =>
    TOP + ((high - score) * (HEIGHT - TOP - BOTTOM)) / (high - low);

  const grid = [low, (low + high) / 2, high].map((score) => [
    h("path", { class: "grid", d: `M${LEFT} ${y(score)}H${WIDTH - RIGHT}` }),
    h("text", { x: LEFT - 8, y: y(score) + 4, "text-anchor": "end" }, score),
  ]);
  const r = scores.length > 40 ? 2.5 : 4;
  const dots = scores.map(({ score, won, ended_at }, index) =>
    h(
      "circle",
      { class: { won }, cx: x(index), cy: y(score), r },
      h("title", null, t("dot", { score, day: dayOf(ended_at) })),
    ),
  );
  const [first, last] = [scores[0], scores[scores.length - 1]].map((each) => dayOf(each.ended_at));
  return h(
    "svg",
    { class: "score-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    grid,
    h("polyline", { points: values.map((score, index) => `${x(index)},${y(score)}`).join(" ") }),
    dots,
    first !== last && h("text", { x: LEFT, y: HEIGHT - 4 }, first),
    h("text", { x: WIDTH - RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, last),
  );
}
