// A round's tables and their results.

import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { endGame, openCorrection } from "./organiser.js";
import { figure, t } from "./words.js";

/** @import {Following} from "./following.js" */

/**
 * @param {Following} league
 * @param {number} index
 * @param {boolean} withActions
 */
export function roundSection(league, index, withActions) {
  const { tables, bye } = league.view.rounds[index];
  return h(
    "section",
    { key: index, class: "panel league-round", style: { "--tables": tables.length } },
    h("h2", null, t("round", { round: index + 1 })),
    h(
      "ul",
      { class: "league-tables" },
      tables.map((table, number) => tableCard(league, table, number + 1, withActions)),
    ),
    bye && h("p", { class: "soft" }, t.nodes("bye", { name: league.nameNode(bye) })),
  );
}

/**
 * @param {Following} league
 * @param {import("../net/schema.js").LeagueTable} table
 * @param {number} number
 * @param {boolean} withActions
 */
function tableCard(league, table, number, withActions) {
  const { room, players, result } = table;
  const seats = players.map((_, seat) => seat);
  if (result) seats.sort((one, other) => result.places[one] - result.places[other]);
  const mark = !result ? "playing" : result.corrected ? "corrected" : result.abandoned && "drawn";
  const title = t("table", { number });
  return h(
    "li",
    { class: { own: withActions && players.includes(league.me?.player ?? "") } },
    h(
      "p",
      { class: "league-table-head" },
      withActions ? h("a", { href: `/r/${room}` }, title) : h("strong", null, title),
      mark && h("span", { class: ["badge", mark] }, t(mark)),
    ),
    seats.map((seat) =>
      h(
        "p",
        { class: "league-seat" },
        league.nameNode(players[seat]),
        result &&
          !result.abandoned &&
          h("span", { class: "soft" }, t("score", { vp: result.scores[seat] })),
        result && h("strong", null, `+${figure(result.points[seat])}`),
      ),
    ),
    withActions &&
      league.organises &&
      button(
        t(result ? "correct" : "endGame"),
        () => (result ? openCorrection(league, table) : endGame(league, room)),
        { class: "small quiet" },
      ),
  );
}
