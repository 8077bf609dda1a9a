// The final count, unfolding line by line, with the characters revealed and the chart of the VP.

import { icon } from "../../art/icons.js";
import { emblem, skyline } from "../../art/scenes.js";
import { cardLine, cardName } from "../../cards/words.js";
import { h } from "../../lib/dom.js";
import { translator } from "../../lib/i18n.js";
import { verdict } from "../move/prompt.js";
import { sideOf, signed, who } from "../words.js";
import { chart } from "./chart.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {LogEntry, Score, View} from "../../types.js" */

const t = translator("final");

/** @param {View} view @param {LogEntry[]} log @param {Child} extra what the room adds */
export function finalCount(view, log, extra) {
  const scores = view.result?.lines.length ? view.result.lines : null;
  const rows = scores ? countRows(view, scores) : [];
  return h(
    "section",
    { class: "final-count", "aria-labelledby": "final-title", style: { "--rows": rows.length } },
    h("div", { class: "final-picture" }, skyline()),
    h("h2", { id: "final-title" }, t(scores ? "title" : "abandoned")),
    scores && h("div", { class: "verdict" }, h("p", null, verdict(view)), rank(view)),
    scores && countTable(view, scores, rows),
    scores && chart(view, log, scores, t),
    h("div", { class: "final-extra" }, extra),
  );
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

/** @param {View} view @param {Score[]} scores @returns {[Child, Child[]][]} */
function countRows(view, scores) {
  /** @param {string} name @param {Child} note */
  const heading = (name, note) => h("span", null, name, h("small", null, note));
  const counted = /** @type {const} */ (["during_game", "events", "tradesmen", "cathedral"]);
  /** @type {[Child, Child[]][]} */
  const general = counted.map((line, index) => [
    heading(t(line), index > 0 && t(`${line}.note`)),
    scores.map((score) => (index === 0 ? score[line] : signed(score[line]))),
  ]);
  const characters = new Set(scores.flatMap((score) => Object.keys(score.characters)));
  return general.concat(
    [...characters].map((id) => {
      const holder = view.players.findIndex((player) => player.characters?.includes(id));
      const note = [holder >= 0 && [who(view, holder), " · "], cardLine(id)];
      const cells = scores.map(({ owner, characters }) => [
        signed(characters[id] ?? 0),
        h("small", null, `(${sideOf(view, owner).progress[id] ?? 0})`),
      ]);
      return [[emblem(id), heading(cardName(id), note)], cells];
    }),
  );
}

/** @param {View} view @param {Score[]} scores @param {[Child, Child[]][]} rows */
function countTable(view, scores, rows) {
  /** @param {Child} heading @param {Child[]} cells @param {number} index */
  const row = (heading, cells, index) =>
    h(
      "tr",
      { style: { "--row": index } },
      h("th", { scope: "row" }, h("span", { class: "count-heading" }, heading)),
      cells.map((cell) => h("td", null, cell)),
    );
  const totals = scores.map(({ owner, total }) =>
    h(
      "b",
      { "data-total": owner },
      view.result?.winners.includes(owner) && icon("crown", t("winner")),
      total,
    ),
  );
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
    h(
      "tbody",
      null,
      rows.map(([heading, cells], index) => row(heading, cells, index)),
    ),
    h("tfoot", null, row(t("total"), totals, rows.length)),
  );
}
