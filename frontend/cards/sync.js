/** Keeps this browser's card set and the server's in step. The server alone judges a number. */
import { h } from "../lib/dom.js";
import { translator } from "../lib/i18n.js";
import { insist, Refusal } from "../net/api.js";
import { deviceToken } from "../player/me.js";
import { byKey, emptyCardSet, keyOf, recallCardSet, rememberCardSet } from "./saved.js";

/** @typedef {import("./set.js").OwnCards} OwnCards */
/** @typedef {import("./saved.js").SavedCardSet} SavedCardSet */

const t = translator("card-set");

/** @param {unknown} a @param {unknown} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {SavedCardSet} set */
const hasUnsent = ({ unsent, rename }) => rename !== null || Object.keys(unsent).length > 0;

/** @param {object} body @returns {Promise<OwnCards>} */
const send = (body) => insist("POST", "/api/cards/mine", { token: deviceToken(), body });

/**
 * Sends what was typed, and gives the set as it now is, or null if there is none.
 * @returns {Promise<OwnCards | null>}
 */
export async function syncCardSet() {
  const sent = recallCardSet();
  const own = await (hasUnsent(sent)
    ? send({ corrections: Object.values(sent.unsent), name: sent.rename })
    : insist("GET", "/api/cards/mine", { token: deviceToken() }));
  // The owner may have typed on meanwhile, here or in another tab.
  const now = recallCardSet();
  if (own) rememberCardSet(settled(sent, now, own));
  else if (now.file && !hasUnsent(now)) rememberCardSet(emptyCardSet());
  return own;
}

/** @param {SavedCardSet} sent @param {SavedCardSet} now @param {OwnCards} own */
function settled(sent, now, own) {
  const refused = new Set(own.mistakes.map(keyOf));
  const typedOn = !same([sent.unsent, sent.rename], [now.unsent, now.rename]);
  const behind = typedOn || refused.size > 0;
  const set = { ...now, file: own.text, changes: own.differences.length, behind };
  if (!own.player) return set;
  for (const [key, { value }] of Object.entries(sent.unsent)) {
    if (refused.has(key) || !set.unsent[key]) continue;
    if (same(set.unsent[key].value, value)) delete set.unsent[key];
    else set.unsent[key].seen = value;
  }
  if (set.rename === sent.rename && !refused.has(".name")) set.rename = null;
  return set;
}

/** Puts a file's text, or with "" the built-in set, in the place of one's own. @param {string} file */
export async function replaceCardSet(file) {
  const own = await send({ file });
  const held = own.player ? {} : { unsent: byKey(own.own), rename: own.cards.name || null };
  rememberCardSet({ ...emptyCardSet(), ...held, file: own.text, changes: own.differences.length });
  return own;
}

/** For a page that only offers the set. If the server cannot say, what the browser has stands. */
export async function refreshCardSet() {
  try {
    return await syncCardSet();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return null;
  }
}

/** Says so if the set on offer lacks something that its owner typed. */
export function behindNotice() {
  const link = h("a", { href: "/cards?correct" }, t("look"));
  return recallCardSet().behind && h("p", { class: "notice bad" }, t.nodes("behind", { link }));
}

/** One's own corrected set, or else the one that this server deals. */
export async function cardsInUse() {
  const [own, servers] = await Promise.all([refreshCardSet(), insist("GET", "/api/cards/default")]);
  return own?.own.length ? own : servers;
}
