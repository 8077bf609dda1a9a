// Between two people's turns on one device, a screen that waits for the right hands.

import { shield } from "../art/pieces.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { t } from "./words.js";

/** @typedef {import("./visit.js").Visit} Visit */

/** A tap or a key that comes sooner than this after the cover was meant for what was there before. */
const READY_AFTER_MS = 700;
const CLICK_WITHIN_MS = 400;

/** @type {{seat: number, readyAt: number, dialog?: import("../lib/dialog.js").Dialog} | null} */
let asking = null;
/** When a finger or a key last went down, and up again. */
let pressedAt = Infinity;
let releasedAt = Infinity;

/** @param {Event} event */
function notePress(event) {
  if (/** @type {KeyboardEvent} */ (event).repeat) return;
  [pressedAt, releasedAt] = [event.timeStamp, Infinity];
}

/** @param {Event} event */
function noteRelease(event) {
  releasedAt = event.timeStamp;
}

/** A screen reader's click follows no press. @param {number} time */
const pressBeganBefore = (time) =>
  pressedAt < time && performance.now() - releasedAt < CLICK_WITHIN_MS;

for (const type of ["pointerdown", "keydown"]) addEventListener(type, notePress, true);
for (const type of ["pointerup", "pointercancel", "keyup"])
  addEventListener(type, noteRelease, true);

/**
 * Asks once for each turn. Closed unanswered, it leaves the open part of the table to look at.
 * @param {Visit} visit
 */
export function askToPassDevice(visit) {
  const seat = visit.awaited;
  if (seat === (asking?.seat ?? null)) return;
  asking?.dialog?.close();
  asking = null;
  if (seat === null) return;
  asking = { seat, readyAt: performance.now() + READY_AFTER_MS };
  setTimeout(() => visit.redraw(), READY_AFTER_MS + 1);
  // Whoever is writing keeps the keyboard. The secrets are hidden, and the prompt asks too.
  if (document.activeElement?.matches(".chat-form input")) return;
  const title = () => t("pass", { name: visit.nameOf(seat) });
  asking.dialog = openDialog(title, () => body(visit, seat), "pass-device");
}

/**
 * @param {Visit} visit
 * @param {number} seat
 */
function body(visit, seat) {
  return h(
    "div",
    { class: "stack" },
    shield(visit.view.players[seat].colour),
    // The focus rests here, where Enter does nothing.
    h("p", { tabindex: -1, autofocus: true }, t("passAbout")),
    takeDeviceButton(visit, seat, { class: "primary large" }),
    undoBehindCover(visit, "quiet"),
  );
}

/**
 * What the table's prompt offers while secrets are hidden.
 * @param {Visit} visit
 */
export function coverButtons(visit) {
  const { awaited, covered } = visit;
  return [
    awaited !== null && takeDeviceButton(visit, awaited, { class: "small primary" }),
    covered && undoBehindCover(visit, "small"),
  ];
}

/**
 * @param {Visit} visit
 * @param {string} classes
 */
function undoBehindCover(visit, classes) {
  const mover = visit.held(visit.view.undo);
  if (!mover) return null;
  const label = t("undoFor", { name: visit.nameOf(mover.seat) });
  const takeBack = () => visit.attempt({ type: "undo" }, mover);
  return deliberate(visit, label, takeBack, { class: classes, icon: "undo" });
}

/**
 * @param {Visit} visit
 * @param {number} seat
 * @param {import("../lib/dom.js").Props} props
 */
function takeDeviceButton(visit, seat, props) {
  return deliberate(visit, t("iAm", { name: visit.nameOf(seat) }), () => visit.handTo(seat), props);
}

/**
 * A button that answers no press which began before the cover could have been read.
 * @param {Visit} visit
 * @param {string} label
 * @param {() => unknown} action
 * @param {import("../lib/dom.js").Props} props
 */
function deliberate({ awaited }, label, action, props) {
  const readyAt = awaited === null ? 0 : asking?.seat === awaited ? asking.readyAt : Infinity;
  const disabled = performance.now() < readyAt;
  return button(label, () => pressBeganBefore(readyAt) || action(), { ...props, disabled });
}
