// The player's scores over time.

import { h } from "../lib/dom.js";
import { dayOf } from "../lib/durations.js";
import { panel } from "../player/sections.js";
import { chart } from "./chart.js";
import { t } from "./words.js";

/** @type {import("../player/sections.js").Section<import("./record.js").HistoryPage>} */
export function scoresSection({ record: { played, won, scores } }) {
  const values = scores.map(({ score }) => score);
  const mean = Math.round(values.reduce((sum, score) => sum + score, 0) / values.length);
  const best = Math.max(...values);
  const games = () =>
    scores.map(({ score, won, ended_at }) => {
      const title = t("dot", { score, day: dayOf(ended_at) });
      return { value: score, won, ended_at, title };
    });
  return () =>
    played > 0 &&
    panel(
      "scores",
      t("scores"),
      h("p", { class: "totals" }, `${t("played", { n: played })} · ${t("wins", { n: won })}`),
      scores.length > 1 && [
        chart(games(), t("chart", { scores: values.join(", ") }), 10),
        h("p", { class: "soft" }, t("chartAbout", { n: scores.length, mean, best })),
      ],
    );
}
