// What needs a word or an answer, over the lobby or the table: the connection, claims and votes.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { button, iconButton } from "../lib/forms.js";
import { fetched, whenDrawn } from "../lib/lazy.js";
import { tokensFor } from "../net/seats.js";
import { claimNotices } from "./claims.js";
import { strangersFor } from "./own-player.js";
import { waitingNotices } from "./waiting.js";
import { t } from "./words.js";

/** @typedef {import("./visit.js").Visit} Visit */
/**
 * @typedef {object} Notice
 * @property {string} key
 * @property {import("../lib/dom.js").Child} text
 * @property {import("../lib/dom.js").Child} [actions]
 * @property {true | (() => void)} [dismiss] true hides it for as long as the page is open
 */

/** @type {Set<string>} */
const dismissed = new Set();
const votes = whenDrawn(() => import("./votes.js"));
const rematches = whenDrawn(() => import("./rematch.js"));

/** @param {Visit} visit */
export function notices(visit) {
  const standing = visit.ready
    ? [
        ...claimNotices(visit),
        ...unkept(visit),
        ...waitingNotices(visit),
        ...voteNotices(visit),
        rematch(visit),
        ...(strangersFor(visit)?.notices(visit) ?? []),
      ]
    : [];
  return h(
    "aside",
    { class: "notices", "aria-label": t("notices"), "aria-live": "polite" },
    connection(visit),
    standing.map((notice) => notice && !dismissed.has(notice.key) && card(visit, notice)),
  );
}

/** @param {Visit} visit */
function connection({ session: { status, sending, diskFull } }) {
  if (status === "blocked")
    return h("div", { class: "notice" }, h("p", { class: "notice-text" }, t("blocked")));
  if (status !== "cut" && status !== "unavailable") return null;
  const cut = sending ? "cutSending" : "cut";
  const unavailable = diskFull ? "diskFull" : "unavailable";
  const text = t(status === "cut" ? cut : unavailable);
  return h("p", { class: "notice connection" }, icon("clock"), text);
}

/**
 * @param {Visit} visit
 * @param {Notice} notice
 */
function card(visit, { key, text, actions, dismiss }) {
  function hide() {
    if (dismiss === true) dismissed.add(key);
    else dismiss?.();
    visit.redraw();
  }
  return h(
    "div",
    { key, class: "notice" },
    h("p", { class: "notice-text" }, text),
    h("div", { class: "row" }, actions, dismiss && iconButton("close", t("dismiss"), hide)),
  );
}

/**
 * @param {Visit} visit
 * @returns {Notice[]}
 */
function unkept(visit) {
  if (visit.view.status === "finished") return [];
  return visit.seats.unkept.map((held) => {
    const showLink = async () =>
      (await fetched(import("./seat-link.js")))?.openSeatLink(visit, held);
    return {
      key: `unkept.${held.token}`,
      text: t("unkept", { name: visit.nameOf(held.seat) }),
      actions: button(t("showLink"), showLink),
      dismiss: true,
    };
  });
}

/** @param {Visit} visit */
function voteNotices(visit) {
  const atIssue = visit.session.presence?.absent?.length || visit.view.abandon_votes.length;
  return (atIssue && votes(visit.redraw)?.voteNotices(visit)) || [];
}

/**
 * @param {Visit} visit
 * @returns {Notice | false}
 */
function rematch(visit) {
  const room = visit.view.rematch;
  const offered = room !== null && visit.seated.length > 0 && tokensFor(room).length === 0;
  const actions = offered && rematches(visit.redraw)?.rematchButton(visit);
  return Boolean(actions) && { key: "rematch", text: t("rematchOffered"), actions, dismiss: true };
}
