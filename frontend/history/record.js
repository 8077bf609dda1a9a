// How the player has fared against each rival, each computer level and the King.

import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { tagged } from "../lib/namesakes.js";
import { remember } from "../lib/storage.js";
import { insist, Refusal } from "../net/api.js";
import { askForSeat, enterRoom } from "../net/seats.js";
import { oneAtATime, panel } from "../player/sections.js";
import { replayLink } from "./games.js";
import { signed, siteText, t } from "./words.js";

/** @import {MyRecord, Rival} from "../net/schema.js" */
/** @import {PlayerPage, Section} from "../player/sections.js" */
/** @typedef {PlayerPage & {record: MyRecord}} HistoryPage */

const LEVELS = ["random", "easy", "normal", "hard", "master"];
const RIVALS_AT_FIRST = 5;

/**
 * @param {string} name
 * @param {{ahead: number, tied: number, behind: number}} counts
 */
function tally(name, { ahead, tied, behind }) {
  const parts = Object.entries({ ahead, tied, behind }).filter(([, n]) => n > 0);
  const words = parts.map(([outcome, n]) => t(outcome, { n })).join(" · ");
  const bars = parts.map(([outcome, n]) => h("span", { class: outcome, style: { "--games": n } }));
  return h(
    "div",
    { class: "tally" },
    h("strong", null, h("bdi", null, name)),
    h("span", { class: "soft" }, words || t("noResult")),
    bars.length > 0 && h("div", { class: "bar-of-games" }, bars),
  );
}

/** @type {Section<HistoryPage>} */
export function rivalsSection({ me, record: { rivals }, redraw }) {
  let shown = RIVALS_AT_FIRST;
  /** A second tap, after a failure or on the way out, invites to the same table. */
  let table = /** @type {{room: string, token: string} | null} */ (null);

  const invite = oneAtATime(async (/** @type {Rival} */ { player, name }) => {
    /** @type {{room: string, token: string}} */
    const made = table ?? (await askForSeat("/api/rooms", { name: me.name }, me.token));
    table = made;
    await insist("POST", "/api/invitations", {
      token: me.token,
      body: { player, room: made.room },
    });
    remember("invited", { room: made.room, name });
    enterRoom(made.room, [made.token]);
  });

  /** @param {Rival} rival */
  const row = (rival) =>
    h(
      "li",
      null,
      tally(rival.name, rival),
      rival.player &&
        button(t("invite"), () => invite(rival), { "aria-label": t("inviteRival", rival) }),
    );

  function showAll() {
    shown = rivals.length;
    redraw();
  }

  return () =>
    rivals.length > 0 &&
    panel(
      "rivals",
      t("rivals"),
      h("ul", { class: "lines" }, tagged(rivals).slice(0, shown).map(row)),
      rivals.length > shown && button(t("allRivals", { n: rivals.length }), showAll),
    );
}

/** @type {Section<HistoryPage>} */
export function computerSection({ record: { levels, king } }) {
  levels.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  const best = () =>
    king &&
    h(
      "li",
      null,
      h(
        "div",
        null,
        h("strong", null, t("bestSolo")),
        h("div", { class: "soft" }, t("bestSoloWas", { ...king, margin: signed(king.margin) })),
      ),
      replayLink(king.room),
    );
  const rows = () =>
    levels.map((each) => h("li", null, tally(siteText(`level.${each.level}`), each)));
  return () =>
    (levels.length > 0 || king) &&
    panel("computer", t("computer"), h("ul", { class: "lines" }, rows(), best()));
}

/**
 * One quiet line, here where there is something to lose, and nowhere else.
 * @type {Section<HistoryPage>}
 */
export function recoveryOffer({ me: { token }, record, redraw }) {
  let isDue = false;
  insist("GET", "/api/me/devices", { token }).then(
    ({ devices, recovery_made_at }) => {
      isDue = record.played > 0 && devices.length === 1 && recovery_made_at === null;
      redraw();
    },
    (error) => error instanceof Refusal || Promise.reject(error),
  );
  return () => {
    const link = h("a", { href: "/me" }, t("recoveryLink"));
    return isDue && h("p", { class: "soft offer" }, t.nodes("recoveryOffer", { link }));
  };
}
