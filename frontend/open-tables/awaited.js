// The listed tables for which this browser waits. The rest is fetched only if there are any.

import { fetched } from "../lib/lazy.js";
import { recall, remember, rememberedUnder } from "../lib/storage.js";

/** @typedef {{token: string | null, at: number}} Awaited */

/** @type {typeof import("./calling.js") | null | undefined} */
let calling;

/** @param {string} room @returns {Awaited | null} */
export const awaited = (room) => recall(`awaited.${room}`, null);

/** @param {string} room @param {{token: string | null} | null} seat null stops the waiting */
export function setAwaited(room, seat) {
  remember(`awaited.${room}`, seat && { token: seat.token, at: Date.now() });
}

/** @param {string} [here] the room of this page, which needs no call */
export const awaitedRooms = (here) => rememberedUnder("awaited.").filter((room) => room !== here);

/**
 * On a room's page, whenever it is drawn.
 * @param {import("../room/visit.js").Visit} visit
 */
export function noteAwaited({ room, view, seated }) {
  if (view.status === "lobby" && view.options.listed && seated[0]) setAwaited(room, seated[0]);
  // A tab in the background must leave the call to the one that is being looked at.
  else if (!document.hidden && awaited(room)) setAwaited(room, null);
}

/**
 * Keeps those seats, and calls when a table is full. Gives a notice for each that still waits.
 * @param {() => void} redraw
 * @param {string} [here]
 */
export function keepWaiting(redraw, here) {
  if (calling === undefined && awaitedRooms(here).length > 0) {
    calling = null;
    fetched(import("./calling.js")).then((module) => {
      calling = module;
      module?.follow(redraw, here);
    });
  }
  return calling?.waitingNotices() ?? [];
}
