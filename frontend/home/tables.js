// The tables at which this browser holds a seat.

import { shield } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { ago } from "../lib/durations.js";
import { translator } from "../lib/i18n.js";
import { Refusal, request } from "../net/api.js";
import { recentSeats } from "../net/seats.js";

/** @typedef {import("../net/wire").Overview} Overview */

const t = translator("home");
const REFRESH_MS = 30_000;

/** @param {Overview} table */
const isMyTurn = ({ you, turn }) => you !== null && you === turn;

/** @param {() => void} redraw */
export function myTables(redraw) {
  /** @type {Overview[]} */
  let tables = [];

  async function refresh() {
    const seats = recentSeats();
    if (seats.length === 0) return;
    try {
      tables = mostPressingFirst(
        (await request("POST", "/api/overview", { body: { seats } })).rooms,
      );
      redraw();
    } catch (error) {
      // The list stands as it is until the next refresh.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  function draw() {
    if (tables.length === 0) return null;
    const finished = tables.filter(({ status }) => status === "finished");
    const live = tables.filter(({ status }) => status !== "finished");
    const summary = h("summary", null, t("finishedTables", { n: finished.length }));
    return h(
      "section",
      { class: "panel my-tables" },
      h("h2", null, t("yourTables")),
      live.length > 0 && h("ul", null, live.map(row)),
      finished.length > 0 && h("details", null, summary, h("ul", null, finished.map(row))),
    );
  }

  setInterval(refresh, REFRESH_MS);
  window.addEventListener("pageshow", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  return { draw, waitingForMe: () => tables.filter(isMyTurn).length };
}

/** @param {Overview[]} tables */
function mostPressingFirst(tables) {
  return tables.sort(
    (a, b) => Number(isMyTurn(b)) - Number(isMyTurn(a)) || b.changed_at - a.changed_at,
  );
}

/** @param {Overview} table */
function row(table) {
  const { room, status, round, players, changed_at } = table;
  const playing = round === 0 ? t("placement") : t("round", { n: round });
  const stage = status === "playing" ? playing : t(status);
  const names = players.map(({ name, colour }) =>
    h("span", null, shield(colour), " ", h("bdi", null, name)),
  );
  return h(
    "li",
    { key: room },
    h(
      "a",
      { href: `/r/${room}`, class: { waiting: isMyTurn(table) } },
      h("span", { class: "company" }, names),
      h("span", { class: "soft" }, `${stage} · ${ago(Date.now() / 1000 - changed_at)}`),
      isMyTurn(table) && h("strong", { class: "badge" }, t("yourTurn")),
    ),
  );
}
