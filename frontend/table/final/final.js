// The final count, unfolding line by line, with the characters revealed and the chart of the VP.

import { icon } from "../../art/icons.js";
import { emblem, skyline } from "../../art/scenes.js";
import { cardLine, cardName } from "../../cards/words.js";
import { h } from "../../lib/dom.js";
import { loadStyles } from "../../lib/files.js";
import { translator } from "../../lib/i18n.js";
import { verdict } from "../move/prompt.js";
import { sideOf, signed, who } from "../words.js";
import { chart } from "./chart.js";
import { sources } from "./sources.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {LogEntry, Score, View} from "../../types.js" */

/** @typedef {{name: string, heading: Child, cells: Child[], parts?: Row[]}} Row */

const t = translator("final");

export const styled = loadStyles("/static/table/final/final.css");

/** @param {View} view @param {LogEntry[]} log @param {import("../table.js").Slots} slots */
export function finalCount(view, log, slots) {
  const scores = view.result?.lines.length ? view.result.lines : null;
  const isDecided = Boolean(
    scores || view.result?.winners.length || (view.solo && view.resigned?.length),
  );
  const rows = scores ? countRows(view, log, scores) : [];
  return h(
    "section",
    { class: "final-count", "aria-labelledby": "final-title", style: { "--rows": rows.length } },
    h("div", { class: "final-picture" }, skyline()),
    h("h2", { id: "final-title" }, t(scores ? "title" : isDecided ? "conceded" : "abandoned")),
    isDecided &&
      h(
        "div",
        { class: "verdict" },
        h("p", null, verdict(view)),
        scores && (rank(view) ?? standing(view, scores)),
        view.resigned?.map((seat) =>
          h("p", { class: "rank" }, t.nodes("resigned", { who: who(view, seat) })),
        ),
      ),
    h("div", { class: "final-extra" }, slots.final?.()),
    scores && countTable(view, scores, rows),
    scores && chart(view, log, scores, t),
    slots.afterCount?.(),
  );
}

/** The totals at a glance: the count's last line may be below the fold. @param {View} view @param {Score[]} scores */
function standing(view, scores) {
  const best = scores.toSorted((a, b) => b.total - a.total);
  const totals = best.map(({ owner, total }) => h("span", null, who(view, owner), ` ${total}`));
  return h("p", { class: "totals" }, totals);
}

/** @param {View} view */
function rank({ solo, result }) {
  if (!solo || !result) return null;
  const margin = result.margin ?? 0;
  return h(
    "p",
    { class: "rank" },
    t.nodes("rank", {
      title: h("b", null, t(`rank.${result.rank}`)),
      step: (result.rank ?? 0) + 1,
      gap: t(margin < 0 ? "behind" : "ahead", { n: Math.abs(margin) }),
    }),
  );
}

/** @param {string} name @param {Child[]} notes */
const heading = (name, ...notes) =>
  h(
    "span",
    null,
    name,
    notes.map((note) => h("small", null, note)),
  );

/** @param {View} view @param {LogEntry[]} log @param {Score[]} scores @returns {Row[]} */
function countRows(view, log, scores) {
  /** @param {string} name @param {(score: Score) => Child} cell */
  const line = (name, cell) => ({
    name,
    heading: heading(t(name), t(`${name}.note`)),
    cells: scores.map(cell),
  });
  const parts = sources(view, log).map(([source, sums]) => ({
    name: `from.${source}`,
    heading: t(`from.${source}`),
    cells: scores.map(({ owner }) => signed(sums.get(owner) ?? 0)),
  }));
  const characters = new Set(scores.flatMap((score) => Object.keys(score.characters)));
  return [
    {
      name: "during_game",
      heading: t("during_game"),
      cells: scores.map((s) => s.during_game),
      parts,
    },
    line("events", (score) => signed(score.events)),
    line("tradesmen", (score) => signed(score.tradesmen)),
    line("cathedral", (score) => cathedralCell(view, score)),
    ...[...characters].map((id) => characterRow(view, scores, id)),
  ];
}

/** @param {View} view @param {Score} score */
function cathedralCell(view, { owner, during_game, events, tradesmen, cathedral }) {
  const n = sideOf(view, owner).lacking_levels.length;
  const atFloor = during_game + events + tradesmen + cathedral === 0;
  return [
    signed(cathedral),
    n > 0 && h("small", null, t("lacks", { n })),
    n > 0 && atFloor && h("small", null, t("floor")),
  ];
}

/** @param {View} view @param {Score[]} scores @param {string} id @returns {Row} */
function characterRow(view, scores, id) {
  const holder = view.players.findIndex((player) => player.characters?.includes(id));
  const steps = t("steps", {
    counts: view.thresholds[id].join("/"),
    vp: view.character_vp.join("/"),
  });
  const note = [holder >= 0 && [who(view, holder), " · "], cardLine(id, view)];
  return {
    name: id,
    heading: [emblem(id), heading(cardName(id), note, steps)],
    cells: scores.map(({ owner, characters }) => [
      signed(characters[id] ?? 0),
      h("small", null, t("has", { n: sideOf(view, owner).progress[id] ?? 0 })),
    ]),
  };
}

/** @param {View} view @param {Score[]} scores @param {Row[]} rows */
function countTable(view, scores, rows) {
  /** @param {Row} row @param {number} index @returns {Child} */
  const row = ({ name, heading, cells, parts = [] }, index) => [
    h(
      "tr",
      { "data-line": name, style: { "--row": index } },
      h("th", { scope: "row" }, h("span", { class: "count-heading" }, heading)),
      cells.map((cell) => h("td", null, cell)),
    ),
    parts.map((part) => row(part, index)),
  ];
  const totals = scores.map(({ owner, total }) => [
    // The heading is out of sight by now on a phone. A screen reader has it still.
    h("span", { class: "total-name", "aria-hidden": "true" }, who(view, owner)),
    h(
      "b",
      { "data-total": owner },
      view.result?.winners.includes(owner) && icon("crown", t("winner")),
      total,
    ),
  ]);
  return h(
    "table",
    { class: "count" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "col" }, t("points")),
        scores.map(({ owner }) => h("th", { scope: "col" }, who(view, owner))),
      ),
    ),
    h("tbody", null, rows.map(row)),
    h("tfoot", null, row({ name: "total", heading: t("total"), cells: totals }, rows.length)),
  );
}
