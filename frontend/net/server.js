// What a page must not take from its own device: the time, and the address to share.

import { insist } from "./api.js";

let offset = 0;
/** @type {string | null} */
let origin = null;

/** In seconds since 1970. Right once a socket's snapshot has come, or `askServer` has answered. */
export const serverNow = () => Date.now() / 1000 + offset;

/** @param {number} now what the server's clock has just read */
export function noteServerTime(now) {
  offset = now - Date.now() / 1000;
}

/** Learns the server's time and address. */
export async function askServer() {
  const answer = await insist("GET", "/api/server");
  noteServerTime(answer.now);
  origin = answer.origin;
  return answer;
}

/** The address at which friends reach the server, which `localhost` is not. */
export async function shareOrigin() {
  return origin ?? (await askServer()).origin;
}
