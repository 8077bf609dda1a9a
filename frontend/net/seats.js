// The seats that this browser holds, and the requests that get one.

import { isSaved, recall, remember, rememberedUnder } from "../lib/storage.js";
import { insist, randomKey } from "./api.js";
import { tellOtherTabs } from "./tabs.js";

/** The most seats that the server describes at once. */
const OVERVIEW_LIMIT = 50;

/** @type {Map<string, string>} */
const unansweredKeys = new Map();

/**
 * Creates, joins or claims. Until an answer comes, the same wish keeps the same key, so neither a
 * retry nor a second click can take a second seat.
 * @param {string} path
 * @param {object} body
 * @param {string | null} [token] of whoever asks, where the cookie does not say
 */
export async function askForSeat(path, body, token = null) {
  const wish = JSON.stringify([path, body]);
  const key = unansweredKeys.get(wish) ?? randomKey();
  unansweredKeys.set(wish, key);
  const answer = await insist("POST", path, { token, body: { ...body, key } });
  unansweredKeys.delete(wish);
  return answer;
}

/**
 * @typedef {object} Kept what a browser keeps of one room
 * @property {string[]} tokens
 * @property {boolean} [wasEdited] a seat was taken off it, so these are all that it wants
 * @property {boolean} [withoutOwn] its player's own seat was taken off it
 * @property {boolean} [shared] several people sit at it
 */

/**
 * @param {string} room
 * @returns {Kept}
 */
export const keptFor = (room) => recall(`seats.${room}`, { tokens: [] });

/** @param {string} room */
export const tokensFor = (room) => keptFor(room).tokens;

/** Whether the room's tokens will outlast this tab. @param {string} room */
export const areTokensSaved = (room) => isSaved(`seats.${room}`);

/**
 * @param {string} room
 * @param {Partial<Kept>} changes
 */
export function keep(room, changes) {
  const kept = { ...keptFor(room), ...changes, at: Date.now() };
  const isEmpty = kept.tokens.length === 0 && !kept.wasEdited && !kept.withoutOwn;
  remember(`seats.${room}`, isEmpty ? null : kept);
}

/**
 * @param {string} room
 * @param {string} token
 */
export function keepToken(room, token) {
  keep(room, { tokens: [...new Set([...tokensFor(room), token])] });
}

/**
 * @param {string} room
 * @param {string} token
 */
export function dropToken(room, token) {
  keep(room, { tokens: tokensFor(room).filter((kept) => kept !== token) });
}

/** @param {string} room */
export function announceSeats(room) {
  tellOtherTabs({ room, kept: keptFor(room) });
}

/** The seats most recently sat in. */
export function recentSeats() {
  const lastVisit = (/** @type {string} */ room) => recall(`seats.${room}`, { at: 0 }).at;
  return rememberedUnder("seats.")
    .sort((a, b) => lastVisit(b) - lastVisit(a))
    .flatMap((room) => tokensFor(room).map((token) => ({ room, token })))
    .slice(0, OVERVIEW_LIMIT);
}

/**
 * The private link to a seat. Browsers never send the fragment, so no log can hold the token.
 * @param {string} roomUrl
 * @param {string[]} tokens
 */
export function seatLink(roomUrl, ...tokens) {
  return `${roomUrl}#${new URLSearchParams(tokens.map((token) => ["seat", token]))}`;
}

/**
 * Goes to a room with these tokens. A browser that cannot save them carries them in the address.
 * @param {string} room
 * @param {string[]} tokens
 */
export function enterRoom(room, tokens) {
  for (const token of tokens) keepToken(room, token);
  const page = `/r/${room}`;
  location.assign(areTokensSaved(room) || tokens.length === 0 ? page : seatLink(page, ...tokens));
}

/**
 * Keeps the tokens of the seat link that opened this page, and those that outlasted a reload.
 * @param {string} room
 */
export function adoptSeatLink(room) {
  if (history.state?.seats) keep(room, history.state.seats);
  const linked = new URLSearchParams(location.hash.slice(1)).getAll("seat").filter(Boolean);
  for (const token of linked) keepToken(room, token);
  keepInTab(room);
  if (linked.length > 0) announceSeats(room);
}

/**
 * Without storage, the tab's history carries the tokens over a reload. The address does not,
 * because people copy it to invite their friends.
 * @param {string} room
 */
export function keepInTab(room) {
  const seats = areTokensSaved(room) ? undefined : keptFor(room);
  const isLinked = location.hash.includes("seat=");
  if (!isLinked && JSON.stringify(seats) === JSON.stringify(history.state?.seats)) return;
  history.replaceState({ ...history.state, seats }, "", isLinked ? location.pathname : undefined);
}
