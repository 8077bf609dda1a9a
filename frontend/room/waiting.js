// Waiting for a person: the nudge, "Still there?", and what a bot did while they were away.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { translator } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { timeUntil } from "./clock.js";
import { openRecap } from "./recap.js";

/** @typedef {import("./visit.js").Visit} Visit */
/** @typedef {import("./notices.js").Notice} Notice */

const t = translator("waiting");

/** For the others: how long the awaited player still has, and the nudge. @param {Visit} visit */
export function waitingAids(visit) {
  const { turn, nudge } = visit.view;
  const { away_at, absent, may_nudge } = visit.session.presence ?? {};
  const sender = visit.seated.find(({ seat }) => !visit.view.resigned.includes(seat));
  if (turn === null || !sender || visit.held(turn) || absent?.length) return null;
  const name = visit.nameOf(turn);
  const send = () => visit.attempt({ type: "nudge" }, sender);
  const title = t(nudge ? "askedAbout" : "awayAbout", { name });
  return [
    away_at &&
      h(
        "span",
        { class: "clock away", title },
        icon("bot", title),
        t.nodes(nudge ? "asked" : "away", { time: timeUntil(visit, away_at) }),
      ),
    may_nudge &&
      !nudge &&
      button(t("nudge"), send, { class: "small", icon: "sound", title: t("nudgeAbout", { name }) }),
  ];
}

/** Whether the table is about to take someone at this device for away. @param {Visit} visit */
export const isAsked = (visit) =>
  visit.myTurn && Boolean(visit.view.nudge || (!document.hidden && isIdle(visit)));

/** @param {Visit} visit */
const isIdle = ({ session, view }) => session.presence?.idle?.includes(view.turn ?? -1);

/** @type {Visit | null} */
let asked = null;

/** Whoever is picking dice is plainly there, and need not find the button. */
function answer() {
  const nudge = asked?.view.nudge;
  if (!nudge || nudge.is_last) return;
  asked
    ?.held(nudge.seat)
    ?.send({ type: "still_here" })
    .catch(() => "the game has moved on");
}
for (const type of ["click", "keydown"]) document.addEventListener(type, answer);

/**
 * @param {Visit} visit
 * @returns {(Notice | false)[]}
 */
export function waitingNotices(visit) {
  asked = isAsked(visit) ? visit : null;
  return [
    asked !== null && stillThere(visit),
    ...visit.seated.map(({ seat }) => missed(visit, seat)),
  ];
}

/**
 * @param {Visit} visit
 * @returns {Notice}
 */
function stillThere(visit) {
  const { nudge } = visit.view;
  const actions = button(t("here"), answer, { class: "primary" });
  if (!nudge) return { key: "idle", text: t("idle"), actions };
  const words = { name: visit.nameOf(nudge.by), time: timeUntil(visit, nudge.answer_by) };
  const key = `nudge.${nudge.answer_by}`;
  if (nudge.is_last) return { key, text: t.nodes("lastNudge", words), dismiss: true };
  return { key, text: t.nodes("stillThere", words), actions };
}

/**
 * The moves that a bot has made for a seat without being asked, since its holder's own last.
 * @param {Pick<import("../types.js").LogEntry, "seq" | "seat" | "facts">[]} log
 * @param {number} seat
 * @param {number} after the `seq` up to which they have been told
 */
function movesMissed(log, seat, after) {
  let found = { late: 0, voted: 0, seq: 0 };
  /** @type {string | null} */
  let standIn = null;
  for (const { seq, seat: mover, facts } of log) {
    const [first] = facts;
    if (mover !== seat || !first || first.type === "seat_claimed") continue;
    if (first.type === "stand_in_began") standIn = first.cause;
    else if (first.type === "stand_in_ended") standIn = null;
    else if (first.type !== "timed_out" && standIn !== "voted") found = { late: 0, voted: 0, seq };
    else if (seq > after) {
      found[standIn ? "voted" : "late"]++;
      found.seq = seq;
    }
  }
  return found;
}

/**
 * @param {Visit} visit
 * @param {number} seat
 * @returns {Notice | false}
 */
function missed(visit, seat) {
  const memory = `missed.${visit.room}.${seat}`;
  const { late, voted, seq } = movesMissed(visit.log, seat, recall(memory, 0));
  if (late + voted === 0) return false;
  const told = t(voted ? "botPlayed" : "ranOut", { n: late + voted });
  const dismiss = () => remember(memory, seq);
  function show() {
    dismiss();
    openRecap(visit);
    visit.redraw();
  }
  const canShow = visit.view.status === "playing" && visit.view.you === seat;
  return {
    key: `missed.${seat}`,
    text: visit.seated.length > 1 ? t("forSeat", { name: visit.nameOf(seat), told }) : told,
    actions: canShow && button(t("show"), show),
    dismiss,
  };
}
