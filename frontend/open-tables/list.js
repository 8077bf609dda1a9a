// The home page's list of open tables, and of games to watch.

import { shield } from "../art/pieces.js";
import { building } from "../art/scenes.js";
import { h } from "../lib/dom.js";
import { duration } from "../lib/durations.js";
import { button } from "../lib/forms.js";
import { translator } from "../lib/i18n.js";
import { toldApart } from "../lib/namesakes.js";
import { isPublic } from "../lib/public.js";
import { Refusal, request } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { gameFinder } from "./find.js";
import { t } from "./words.js";

/** @import {OpenTable} from "../net/schema.js" */

const timing = translator("timing");
const modules = translator("modules");
const homeText = translator("home");
const AT_FIRST = { lobby: 4, playing: 2 };

/** @type {import("../home/main.js").Section} */
export function openTables(home) {
  if (!isPublic) return () => null;
  /** Null until known. @type {OpenTable[] | null} */
  let tables = null;
  /** @type {Refusal | null} */
  let ban = null;
  const shown = { ...AT_FIRST };
  const openFinder = gameFinder(home);

  home.alsoAsk(async () => {
    if (ban || (document.hidden && tables)) return;
    try {
      ({ tables } = await request("GET", "/api/tables", { token: home.me?.token }));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "banned")) throw error;
      ban = error;
    }
  });

  /**
   * @param {keyof typeof AT_FIRST} status
   * @param {OpenTable[]} all
   */
  function list(status, all) {
    async function showAll() {
      shown[status] = Infinity;
      home.redraw();
      const links = document.querySelectorAll(`.open-tables .${status}-list a`);
      /** @type {HTMLElement | undefined} */ (links[AT_FIRST[status]])?.focus();
    }
    const more = all.length - shown[status];
    return [
      h("ul", { class: `${status}-list` }, all.slice(0, shown[status]).map(row)),
      more > 0 && button(t("more", { n: more }), showAll, { class: "quiet small" }),
    ];
  }

  function body() {
    const own = new Set(home.tables.map(({ room }) => room));
    const others = (tables ?? []).filter(({ room, you }) => you === null && !own.has(room));
    const lobbies = others.filter(({ status }) => status === "lobby");
    const games = others.filter(({ status }) => status === "playing");
    const isWaiting = tables?.some(({ status, you }) => status === "lobby" && you !== null);
    const empty = h(
      "div",
      { class: "no-tables", key: "empty" },
      building("city_hall"),
      h("p", null, tables && t(isWaiting ? "onlyYours" : "empty")),
    );
    return [
      lobbies.length === 0 && empty,
      // Above the list, so that it stays put as tables come and go.
      button(t("find"), openFinder, { icon: "dice", key: "find" }),
      lobbies.length > 0 && h("div", { key: "lobbies" }, list("lobby", lobbies)),
      games.length > 0 &&
        h("div", { key: "games" }, h("h3", null, t("games")), list("playing", games)),
    ];
  }

  return () =>
    h(
      "section",
      { class: "panel open-tables", key: "open-tables" },
      h("h2", null, t("title")),
      ban ? h("p", { class: "soft" }, explain(ban)) : body(),
    );
}

/** @param {OpenTable} table */
function row(table) {
  const { room, status, players, free_seats } = table;
  const names = toldApart([...players]).map(({ name, colour, bot }) =>
    h("span", null, shield(colour), " ", h("bdi", { translate: "no" }, name), bot && t("bot")),
  );
  const free = free_seats > 0 && h("span", { class: "free" }, t("free", { n: free_seats }));
  return h(
    "li",
    { key: room },
    h(
      "a",
      { href: `/r/${room}` },
      h("span", { class: "company" }, names, free),
      h("span", { class: "soft" }, factsOf(table).filter(Boolean).join(" · ")),
      h("strong", { class: "badge" }, t(status === "lobby" ? "join" : "watch")),
    ),
  );
}

/**
 * The pace, and whatever is not as at a plain table.
 * @param {OpenTable} table
 */
function factsOf({ status, round, options, edited_cards, fixed_deal }) {
  const { pace, time_bank: bank, move_time } = options;
  const short = (/** @type {number} */ seconds) => duration(seconds, "short");
  return [
    status === "playing" && (round ? homeText("round", { n: round }) : homeText("placement")),
    timing(pace),
    bank && timing("bank", { start: short(bank.start), more: short(bank.increment) }),
    move_time && t("moveTime", { time: short(move_time) }),
    ...Object.entries({
      rated: options.rated,
      solo: options.solo,
      bonus: options.bonus,
      openScores: options.open_scores,
      hints: options.hints,
      noUndo: !options.undo,
      editedCards: edited_cards,
      fixedDeal: fixed_deal,
    }).map(([key, applies]) => applies && t(key)),
    ...options.modules.map((module) => modules(module)),
  ];
}
