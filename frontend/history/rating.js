// The player's rating, its curve, and what each game did to it.

import { h } from "../lib/dom.js";
import { dayOf } from "../lib/durations.js";
import { isPublic } from "../lib/public.js";
import { insist } from "../net/api.js";
import { panel, untilAnswered } from "../player/sections.js";
import { shown, signed, t } from "../ratings/words.js";
import { chart } from "./chart.js";

/** @import {MyRating} from "../net/schema.js" */

/** @type {MyRating | null} */
let known = null;

/** @type {import("../player/sections.js").Section} */
export function ratingSection({ me: { token }, redraw }) {
  untilAnswered(() => insist("GET", "/api/me/rating", { token })).then((answer) => {
    known = answer;
    redraw();
  });
  return () => {
    if (!known || known.curve.length === 0) return null;
    const { now, curve } = known;
    return panel(
      "rating",
      t("curve"),
      h(
        "p",
        { class: "rating-now" },
        h("strong", null, shown(now)),
        h("span", { class: "soft" }, t("after", { count: now.rated_games })),
        isPublic && h("a", { href: "/leaderboard" }, t("leaderboard")),
      ),
      curveOf(curve),
      now.provisional && h("p", { class: "soft" }, t("provisional")),
    );
  };
}

/** It begins where the rating stood before the first of these games. @param {MyRating["curve"]} curve */
function curveOf(curve) {
  const { rating, change, ended_at } = curve[0];
  const first = Math.round(rating - change);
  const games = curve.map((game) => ({
    value: Math.round(game.rating),
    won: game.change > 0,
    ended_at: game.ended_at,
    title: `${shown(game)} (${signed(game)}) · ${dayOf(game.ended_at)}`,
  }));
  const label = t("curveAlt", { first, last: games[games.length - 1].value, count: games.length });
  return chart([{ value: first, won: false, ended_at, title: `${first}` }, ...games], label, 50);
}

/** For a line of the history. @param {string} room */
export function ratingChange(room) {
  const game = known?.curve.find((each) => each.room === room);
  if (!game) return null;
  const change = h("b", null, signed(game));
  return h("span", { class: "rating-change" }, ` · ${t("rating")} ${shown(game)} (`, change, ")");
}
