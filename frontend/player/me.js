// This browser's player.

import { language } from "../lib/i18n.js";
import { recall, remember, rememberedUnder } from "../lib/storage.js";
import { insist, Refusal, randomKey } from "../net/api.js";

/**
 * `token` is null while the cookie speaks for the player. Pass it to every request either way.
 * @typedef {{player: string, name: string, token: string | null}} Me
 */

/** @type {Promise<Me> | null} */
let making = null;
let afterSignOut = () => {};

/** The device's secret, in a browser that refuses the cookie. @returns {string | null} */
export const deviceToken = () => recall("device", null);

/**
 * Null for a newcomer. Asking renews the cookie.
 * @returns {Promise<Me | null>}
 */
export async function whoAmI() {
  const token = deviceToken();
  try {
    const me = await insist("GET", "/api/me?optional=true", { token });
    return me && { ...me, token };
  } catch (error) {
    if (!(error instanceof Refusal && error.reason === "signed_out")) throw error;
    forgetPlayer();
    afterSignOut();
    return token ? whoAmI() : null;
  }
}

/** A seat's token would outlive the sign-out, so those go too. */
export function forgetPlayer() {
  for (const room of rememberedUnder("seats.")) remember(`seats.${room}`, null);
  for (const name of ["device", "name", "adopted"]) remember(name, null);
  if (history.state?.seats) history.replaceState({ ...history.state, seats: undefined }, "");
}

/** @param {() => void} listener called if this page learns that the device was signed out */
export function onSignedOut(listener) {
  afterSignOut = listener;
}

/**
 * Returns the name as the server keeps it.
 * @param {string} name
 */
export async function rename(name) {
  const me = await insist("PATCH", "/api/me", { token: deviceToken(), body: { name } });
  remember("name", me.name);
  return me.name;
}

/**
 * This browser's player, made with this name if there is none. One who exists keeps their name.
 * @param {string} name
 */
export function ensurePlayer(name) {
  making ??= findOrMake(name).finally(() => {
    making = null;
  });
  return making;
}

/** @param {string} name */
async function findOrMake(name) {
  const known = await whoAmI();
  if (known) return known;
  // Another tab that is asking just now finds the same wish, and so gets the same player.
  const wish = recall("newPlayer", { name, key: randomKey() });
  remember("newPlayer", wish);
  try {
    const body = { ...wish, language: language() };
    return await signIn((await insist("POST", "/api/players", { body })).token);
  } finally {
    remember("newPlayer", null);
  }
}

/**
 * After an answer that gave this device a secret: keeps it here if the cookie did not stick.
 * @param {string} token
 * @returns {Promise<Me>}
 */
export async function signIn(token) {
  remember("device", null);
  const me = await whoAmI();
  if (me) return me;
  remember("device", token);
  return { ...(await insist("GET", "/api/me", { token })), token };
}
