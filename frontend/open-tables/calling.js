// Waits for a listed table from another page. It asks, since a page may hold only one socket.

import { openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { ring } from "../lib/sound.js";
import { Refusal, request, roomPath } from "../net/api.js";
import { deviceToken } from "../player/me.js";
import { awaited, awaitedRooms, setAwaited } from "./awaited.js";
import { t } from "./words.js";

const ASK_EVERY_MS = 3000;
/** Whoever comes back to the site later than this has stopped waiting. */
const FORGET_AFTER_MS = 60 * 60_000;

/** By room, as last heard. @type {Map<string, number>} */
const freeSeats = new Map();
/** @type {Set<string>} */
const called = new Set();

/**
 * @param {() => void} redraw
 * @param {string} [here]
 */
export async function follow(redraw, here) {
  const before = JSON.stringify([...freeSeats]);
  const rooms = awaitedRooms(here).filter((room) => !called.has(room));
  await Promise.all(rooms.map(ask));
  for (const room of freeSeats.keys()) if (!awaited(room)) freeSeats.delete(room);
  if (JSON.stringify([...freeSeats]) !== before) redraw();
  setTimeout(follow, ASK_EVERY_MS, redraw, here);
}

/** @param {string} room */
async function ask(room) {
  const seat = awaited(room);
  if (!seat || Date.now() - seat.at > FORGET_AFTER_MS) return setAwaited(room, null);
  try {
    const token = seat.token ?? deviceToken();
    const { status, free_seats } = await request("POST", `${roomPath(room)}/wait`, { token });
    if (status === "finished") return setAwaited(room, null);
    if (free_seats === 0) return call(room, status);
    freeSeats.set(room, free_seats);
    if (awaited(room)) setAwaited(room, seat);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code !== "unauthorized" && error.code !== "not_found") return;
    if (awaited(room)) toast(t("seatLost"));
    setAwaited(room, null);
  }
}

/**
 * @param {string} room
 * @param {string} status
 */
async function call(room, status) {
  called.add(room);
  freeSeats.delete(room);
  ring();
  const go = { class: "button primary large", href: `/r/${room}`, autofocus: true };
  const body = () =>
    h("div", { class: "stack" }, h("p", null, t(`full.${status}`)), h("a", go, t("goToTable")));
  const dialog = openDialog(() => t("full"), body, "setup");
  dialog.closed.then(() => setAwaited(room, null));
}

/** @returns {import("../room/notices.js").Notice[]} */
export const waitingNotices = () =>
  [...freeSeats].map(([room, n]) => ({
    key: `awaited.${room}`,
    text: t("stillWaiting", { n }),
    actions: h("a", { class: "button small", href: `/r/${room}` }, t("backToTable")),
    dismiss: true,
  }));
