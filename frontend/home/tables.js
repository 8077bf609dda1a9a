// The player's tables and invitations, and the ways to their other pages.

import { shield } from "../art/pieces.js";
import { confirmed, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { ago, momentOf } from "../lib/durations.js";
import { iconButton } from "../lib/forms.js";
import { listOf, translator } from "../lib/i18n.js";
import { tagged, toldApart } from "../lib/namesakes.js";
import { insist, Refusal } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { keep } from "../net/seats.js";
import { serverNow } from "../net/server.js";
import { setAwaited } from "../open-tables/awaited.js";
import { isMyTurn } from "./home.js";

/** @import {Invitation, RoomSummary} from "../net/schema.js" */
/** @import {Home} from "./home.js" */

const t = translator("home");
const site = translator("site");

/** @param {Home} home */
export function myTables(home) {
  /**
   * @param {string} room
   * @param {"decline" | "leave" | "resign"} intent
   */
  async function remove(room, intent) {
    setAwaited(room, null);
    try {
      await insist("DELETE", `/api/me/tables/${room}?intent=${intent}`, { token: home.me?.token });
    } catch (error) {
      const hasBegun = error instanceof Refusal && error.code === "already_started";
      toast(hasBegun ? t("begunMeanwhile") : explain(error), "bad");
    }
    await home.refresh();
  }

  /** @param {RoomSummary} table */
  async function askToRemove({ room, status }) {
    const isOwn = home.own.has(room);
    const how = isOwn ? (status === "lobby" ? "leave" : "resign") : "forget";
    const question = { title: t(`${how}Title`), text: t(`${how}About`), yes: t(how) };
    if (!(await confirmed(question))) return;
    if (how !== "forget") return remove(room, how);
    keep(room, { tokens: [], wasEdited: true });
    await home.refresh();
  }

  /** @param {Invitation} invitation */
  const invitationRow = ({ room, name }) =>
    h(
      "li",
      { key: `invited to ${room}`, class: "waiting" },
      h(
        "a",
        { href: `/r/${room}` },
        h("strong", null, t.nodes("invitedBy", { name: h("bdi", null, name) })),
        h("strong", { class: "badge" }, t("join")),
      ),
      iconButton("close", t("decline", { name }), () => remove(room, "decline")),
    );

  /** @param {RoomSummary} table */
  function tableRow(table) {
    const players = toldApart([...table.players]);
    const names = players.map(({ name, colour }) =>
      h("span", null, shield(colour), " ", h("bdi", null, name)),
    );
    const label = t("remove", { names: listOf(players.map(({ name }) => name)) });
    return h(
      "li",
      { key: table.room, class: { waiting: isMyTurn(table) } },
      h(
        "a",
        { href: `/r/${table.room}` },
        h("span", { class: "company" }, names),
        h("span", { class: "soft" }, stageOf(table), " · ", waitOf({ ...table, players })),
        isMyTurn(table) && h("strong", { class: "badge" }, t("yourTurn")),
      ),
      iconButton("close", label, () => askToRemove(table)),
    );
  }

  return () => {
    const { me, tables, invitations } = home;
    const rows = [...tagged(invitations).map(invitationRow), ...tables.map(tableRow)];
    if (!me && rows.length === 0) return null;
    const link = (/** @type {string} */ page) => h("a", { href: `/${page}` }, site(page));
    return h(
      "section",
      { class: "panel my-tables", key: "my-tables" },
      h("h2", null, t("yourTables")),
      rows.length > 0 ? h("ul", null, rows) : h("p", { class: "soft" }, t("noTables")),
      me && h("p", { class: "own-pages" }, link("history"), link("me")),
    );
  };
}

/** @param {RoomSummary} table */
function stageOf({ status, round }) {
  if (status === "lobby") return t("lobby");
  return round === 0 ? t("placement") : t("round", { n: round });
}

/**
 * Whom the table waits for, and until when.
 * @param {RoomSummary} table
 */
function waitOf({ status, you, waits_for, players, pace, deadline, away_at, changed_at }) {
  const now = serverNow();
  const lastChange = ago(now - changed_at);
  if (waits_for === null) return lastChange;
  const name = h("bdi", null, players[waits_for].name);
  const isMe = waits_for === you;
  if (status === "lobby") return isMe ? t("youStart") : t.nodes("hostStarts", { name });
  // A live table's patience moves with every sign of life, and alone one is never replaced.
  const hasRivals = players.filter(({ bot }) => !bot).length > 1;
  const patience = pace === "slow" && hasRivals ? away_at : null;
  const end = Math.min(deadline ?? Infinity, patience ?? Infinity);
  if (end === Infinity) return isMe ? lastChange : t.nodes("waitsFor", { name, ago: lastChange });
  if (end < now) return t.nodes(isMe ? "youAreLate" : "isLate", { name });
  return t.nodes(isMe ? "youUntil" : "waitsUntil", {
    name,
    when: momentOf(end, now).replaceAll(" ", "\u00a0"),
  });
}

/** @param {Home} home */
export const signInLink = (home) => () =>
  home.me === null && h("p", { class: "sign-in-link" }, h("a", { href: "/me" }, t("signIn")));
