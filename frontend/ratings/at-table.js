// Ratings in a lobby, and what a game did to them. Only a rated or league table fetches this.

import { h } from "../lib/dom.js";
import { Refusal, request, roomPath } from "../net/api.js";
import { shown, signed, t } from "./words.js";

/** @import {Visit} from "../room/visit.js" */

/** @type {import("../net/schema.js").TableRatings} */
let known = { ratings: [], changes: [] };
let askedFor = "";

/** Asks again whenever the seats or the status change. @param {Visit} visit */
function ratingsAt(visit) {
  const { status, players, options } = visit.view;
  const state = JSON.stringify([status, options.rated, players.map(({ name }) => name)]);
  if (state !== askedFor) {
    askedFor = state;
    known = { ratings: [], changes: [] };
    fetchRatings(visit, state);
  }
  return known;
}

/** @param {Visit} visit @param {string} state */
async function fetchRatings(visit, state) {
  try {
    const { token } = visit.session;
    const found = await request("GET", `${roomPath(visit.room)}/ratings`, { token });
    if (state === askedFor) known = found;
    visit.redraw();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (state === askedFor) askedFor = ""; // the next redraw asks again
  }
}

/** @param {Visit} visit @param {number} seat */
const named = (visit, seat) => h("bdi", { translate: "no" }, visit.nameOf(seat));

/** Each player's rating, and why the table cannot be rated yet. @param {Visit} visit */
export function lobbyRatings(visit) {
  const { rating_obstacles: obstacles, players } = visit.view;
  const { ratings } = ratingsAt(visit);
  const lines = ratings.map(
    (rating, seat) =>
      players[seat]?.bot === null &&
      h("span", null, named(visit, seat), " ", h("b", null, shown(rating))),
  );
  return [
    h("p", { class: "row ratings" }, h("span", { class: "badge" }, t("rated")), lines),
    obstacles.length > 0 &&
      h(
        "div",
        { class: "notice", role: "status" },
        t("cannot"),
        h(
          "ul",
          null,
          obstacles.map((each) => h("li", null, t(`obstacle.${each}`))),
        ),
      ),
  ];
}

/** @param {Visit} visit */
export function afterRatedGame(visit) {
  const { league } = visit.view;
  const { changes } = ratingsAt(visit);
  const lines = changes.map((game, seat) =>
    h("span", null, named(visit, seat), " ", h("b", null, shown(game)), ` (${signed(game)})`),
  );
  const title = changes.some(({ provisional }) => provisional) ? t("provisional") : null;
  return [
    league && h("a", { class: "button primary", href: `/l/${league}` }, t("toLeague")),
    changes.length > 0 &&
      h(
        "p",
        { class: "row rating-changes", title },
        h("span", { class: "badge" }, t("changes")),
        lines,
      ),
  ];
}
