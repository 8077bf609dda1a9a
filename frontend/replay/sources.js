// Where the replay page gets a game: from a room, or from a file that the server has checked.

import { insist, Refusal, roomPath } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { keptFor } from "../net/seats.js";
import { deviceToken } from "../player/me.js";
import { refusalText, spoken } from "../table/words.js";
import { t } from "./words.js";

/** @import {Replay} from "./replay.js" */

/** The server's limit, known here to spare a phone a hopeless upload. */
const MOST_MEGABYTES = 16;
const UPLOAD_WITHIN_MS = 120_000;
const KEPT_AS = "troyes.replay";

/** @param {string} room @returns {Promise<{replay: Replay, token: string | null, covered: boolean}>} */
export async function fromRoom(room) {
  const path = `${roomPath(room)}/replay`;
  const { tokens, shared = tokens.length > 1, withoutOwn } = keptFor(room);
  /** @param {string | null} token */
  async function read(token) {
    const replay = await insist("GET", path, { token });
    // At a shared device, nothing says in whose hands it is.
    const covered =
      (shared || Boolean(withoutOwn && !tokens.includes(token ?? ""))) && !replay.result;
    return { replay, token, covered };
  }
  for (const token of tokens) {
    try {
      return await read(token);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "unauthorized")) throw error;
    }
  }
  return read(deviceToken());
}

/** @param {File} file @returns {Promise<Replay>} */
export async function fromFile(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Refusal({ code: "too_large" });
  return insist("POST", "/api/records/check", { body: file, patience: UPLOAD_WITHIN_MS });
}

/** Lets a file's game outlast a reload of this tab, if there is room. @param {Replay | null} replay */
export function keep(replay) {
  try {
    sessionStorage.removeItem(KEPT_AS);
    if (replay) sessionStorage.setItem(KEPT_AS, JSON.stringify(replay));
  } catch {
    // A reload then asks for the file again.
  }
}

/** @returns {Replay | null} */
export function kept() {
  try {
    return JSON.parse(sessionStorage.getItem(KEPT_AS) ?? "null");
  } catch {
    return null;
  }
}

/** Why a game cannot be shown, in the page's language. @param {unknown} error */
export function whyNot(error) {
  if (!(error instanceof Refusal)) return t("refused.undrawable");
  const { code, reason, details } = error;
  if (code === "too_large") return t("refused.too_large", { megabytes: MOST_MEGABYTES });
  if (code !== "bad_record" || !t.has(`refused.${reason}`)) return explain(error);
  const cause = t(`refused.${reason}`, details);
  return details.refusal ? `${cause} ${spoken(refusalText(details.refusal))}` : cause;
}
