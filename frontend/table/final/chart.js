// Everyone's victory points over the game, from the gains and losses in the log.

import { shield } from "../../art/pieces.js";
import { h } from "../../lib/dom.js";
import { undoneIn } from "../log/story.js";
import { factsOf } from "../move/outcome.js";
import { colourOf, nameOf } from "../words.js";

/** @import {LogEntry, Owner, Score, View} from "../../types.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [400, 260, 26, 44, 12, 24];
const MARK = 17;
const DASHES = ["", "7 3", "1 4", "9 3 1 3"];

/** One side's VP after each move, with time in rounds. @param {LogEntry[]} log @param {Owner} owner */
function history(log, owner) {
  const undone = undoneIn(log);
  /** @type {number[][]} */
  const rounds = [];
  let vp = 0;
  for (const { facts } of log.filter(({ seq }) => !undone.has(seq))) {
    // The first entry of a practice game begins all its earlier rounds.
    rounds.push(...factsOf(facts, "round_began").map(() => []));
    for (const change of factsOf(facts, "changed")) {
      if (change.owner === owner && change.resource === "vp") vp += change.amount;
    }
    rounds.at(-1)?.push(vp);
  }
  return rounds.flatMap((moves, round) =>
    moves.map((vp, move) => [round + (move + 1) / moves.length, vp]),
  );
}

/**
 * @param {View} view
 * @param {LogEntry[]} log
 * @param {Score[]} scores
 * @param {(key: string, params?: Record<string, unknown>) => string} t
 */
export function chart(view, log, scores, t) {
  const end = view.rounds + 1;
  const series = scores.map(({ owner, total }) => [[0, 0], ...history(log, owner), [end, total]]);
  const top = Math.ceil(Math.max(10, ...series.flat().map(([, vp]) => vp)) / 10) * 10;
  /** @param {number} time */
  const x = (time) => LEFT + ((WIDTH - LEFT - RIGHT) * time) / end;
  /** @param {number} vp */
  const y = (vp) => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * vp) / top;
  const step = top > 30 ? 10 : 5;
  const levels = Array.from({ length: top / step + 1 }, (_, index) => index * step);
  const summary = scores.map(({ owner, during_game, total }) =>
    t("chart.side", { name: nameOf(view, owner), during_game, total }),
  );
  const marks = spread(scores.map(({ total }) => y(total)));
  return h(
    "figure",
    { class: "chart" },
    h("figcaption", null, t("chart")),
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary.join(" ") },
      Array.from({ length: end }, (_, round) => [
        round % 2 === 0 &&
          h("rect", { x: x(round), y: TOP, width: x(1) - x(0), height: y(0) - TOP }),
        h(
          "text",
          { x: x(round + 0.5), y: HEIGHT - 7, "text-anchor": "middle" },
          round < view.rounds ? round + 1 : t("chart.end"),
        ),
      ]),
      levels.map((vp) => [
        h("line", { x1: x(0), x2: x(end), y1: y(vp), y2: y(vp) }),
        h("text", { x: LEFT - 5, y: y(vp) + 4, "text-anchor": "end" }, vp),
      ]),
      scores.map(({ owner, total }, index) =>
        h(
          "g",
          { "data-colour": colourOf(view, owner) },
          h("polyline", {
            points: series[index].map(([time, vp]) => `${x(time)},${y(vp)}`).join(" "),
            "stroke-dasharray": DASHES[index] || null,
          }),
          h(
            "svg",
            { x: x(end) + 3, y: marks[index] - MARK / 2, width: MARK, height: MARK },
            shield(colourOf(view, owner)),
          ),
          h("text", { class: "chart-total", x: x(end) + MARK + 5, y: marks[index] + 4 }, total),
        ),
      ),
    ),
  );
}

/** Moves heights down just enough that their marks do not overlap. @param {number[]} heights */
function spread(heights) {
  const spaced = [...heights];
  let above = Number.NEGATIVE_INFINITY;
  for (const index of [...heights.keys()].sort((a, b) => heights[a] - heights[b])) {
    above = Math.max(heights[index], above + MARK);
    spaced[index] = above;
  }
  return spaced;
}
