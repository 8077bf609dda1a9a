// What a page does on opening: it learns who the player is, and ties this browser's seats to them.

import { recall, remember, rememberedUnder } from "../lib/storage.js";
import { insist, Refusal } from "../net/api.js";
import { keptFor } from "../net/seats.js";
import { tellOtherTabs } from "../net/tabs.js";
import { ensurePlayer, whoAmI } from "./me.js";

/** @import {Me} from "./me.js" */
/** @typedef {{room: string, token: string}} Seat */

/** The server loads a room for each. */
const SEATS_AT_ONCE = 20;

/**
 * The player, or null for a newcomer. Seats that could not be tied are tried on the next visit.
 * @returns {Promise<Me | null>}
 */
export async function arrive() {
  let me = await whoAmI();
  try {
    me ??= await playerFor(ownSeats());
    if (me) await adopt(me);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return me;
}

/** Where several people share the device, nothing says that a seat is its owner's. */
function ownSeats() {
  return rememberedUnder("seats.").flatMap((room) => {
    const { tokens, shared, wasEdited } = keptFor(room);
    return tokens.length === 0 || shared || wasEdited ? [] : [{ room, token: tokens[0] }];
  });
}

/**
 * A browser that holds seats has given its name before, and is not asked again.
 * @param {Seat[]} seats
 */
async function playerFor(seats) {
  for (const some of inBatches(seats)) {
    const { rooms } = await insist("POST", "/api/overview", { body: { seats: some } });
    const latestFirst = rooms.sort((a, b) => b.changed_at - a.changed_at);
    const [name] = latestFirst.flatMap(({ you, players }) =>
      you === null ? [] : players[you].name,
    );
    if (name) return ensurePlayer(name);
  }
  return null;
}

/** @param {Me} me */
async function adopt({ player, token }) {
  const known = recall("adopted", { player, rooms: /** @type {string[]} */ ([]) });
  const offered = new Set(known.player === player ? known.rooms : []);
  for (const seats of inBatches(ownSeats().filter(({ room }) => !offered.has(room)))) {
    await insist("POST", "/api/me/seats", { token, body: { seats } });
    for (const { room } of seats) offered.add(room);
    remember("adopted", { player, rooms: [...offered] });
    tellOtherTabs({});
  }
}

/** @param {Seat[]} seats */
function* inBatches(seats) {
  for (let start = 0; start < seats.length; start += SEATS_AT_ONCE) {
    yield seats.slice(start, start + SEATS_AT_ONCE);
  }
}
