// Every finished game, a page at a time.

import { icon } from "../art/icons.js";
import { shield } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { dayOf } from "../lib/durations.js";
import { button } from "../lib/forms.js";
import { toldApart } from "../lib/namesakes.js";
import { insist } from "../net/api.js";
import { oneAtATime, panel, untilAnswered } from "../player/sections.js";
import { ratingChange } from "./rating.js";
import { siteText, t } from "./words.js";

/** @import {MyGames, PastGame} from "../net/schema.js" */

/** @type {import("../player/sections.js").Section} */
export function gamesSection({ me: { token }, redraw }) {
  /** @type {MyGames | null} */
  let known = null;

  async function loadMore() {
    /** @type {MyGames} */
    const page = await insist("GET", `/api/me/games?before=${known?.next ?? ""}`, { token });
    const earlier = known?.games ?? [];
    known = { games: [...earlier, ...page.games], next: page.next };
    redraw();
    const links = document.querySelectorAll(".games .game");
    if (earlier.length > 0) /** @type {HTMLElement} */ (links[earlier.length])?.focus();
  }
  untilAnswered(loadMore);
  const more = oneAtATime(loadMore);

  return () =>
    known &&
    panel(
      "games",
      t("games"),
      known.games.length === 0
        ? [h("p", null, t("none")), h("a", { class: "button primary", href: "/" }, t("play"))]
        : h("ul", { class: "lines" }, known.games.map(row)),
      known.next && button(t("more"), more),
    );
}

/** @param {PastGame} game */
function outcome({ you, winners, place, players }) {
  if (place === null) return t("abandoned");
  if (players[you].resigned) return t("resigned");
  const rivals = players.filter((_, seat) => seat !== you);
  if (rivals.length > 0 && rivals.every(({ resigned }) => resigned)) return t("conceded");
  if (winners.includes(you)) return t(winners.length > 1 ? "shared" : "won");
  return t(winners.length === 0 ? "kingWon" : `place.${place}`);
}

/** @param {PastGame} game */
function row(game) {
  const { room, you, scores, winners, margin, place, ended_at } = game;
  const sides = toldApart(game.players).map(({ name, colour, bot }, seat) => ({
    colour,
    name: bot ? t("bot", { name, level: siteText(`level.${bot}`) }) : name,
    score: scores[seat],
    won: winners.includes(seat),
  }));
  if (margin !== null) {
    sides.push({ colour: "king", name: t("king"), score: scores[you] - margin, won: margin < 0 });
  }
  const side = (/** @type {(typeof sides)[0]} */ { colour, name, score, won }) =>
    h(
      "span",
      { class: { winner: won } },
      shield(colour),
      h("bdi", null, name),
      h("b", null, score),
      won && icon("crown", t("winner")),
    );
  const head = h("strong", { class: { won: winners.includes(you) } }, outcome(game));
  if (place !== null) sides.sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  return h(
    "li",
    { key: room },
    h(
      "a",
      { class: "game", href: `/r/${room}` },
      h(
        "div",
        null,
        head,
        h("span", { class: "soft" }, ` · ${dayOf(ended_at)}`, ratingChange(room)),
      ),
      h("div", { class: "sides" }, sides.map(side)),
    ),
    replayLink(room),
  );
}

/** @param {string} room */
export const replayLink = (room) =>
  h("a", { class: "button", href: `/replay?room=${room}` }, icon("play"), t("replay"));
