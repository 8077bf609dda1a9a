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
const FILE_KEPT_AS = "troyes.replay-file";
const MOST_BYTES_KEPT = 2 ** 21;

export const reviewInAddress = () => new URLSearchParams(location.hash.slice(1)).has("review");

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

/** @param {string} room @param {string | null} token */
export const reviewOfRoom = (room, token) => insist("GET", `${roomPath(room)}/review`, { token });

/** @param {Blob | null} file null after a reload, when the kept one is sent */
export async function reviewOfFile(file) {
  const body = file ?? keptFile();
  if (!body) throw new Refusal({ code: "not_found", reason: "file_gone" });
  return insist("POST", "/api/reviews", { body, patience: UPLOAD_WITHIN_MS });
}

/** For a review that is asked for after a reload, if there is room. @param {Blob} file */
export async function keepFile(file) {
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (bytes.length > MOST_BYTES_KEPT) return;
    sessionStorage.setItem(FILE_KEPT_AS, Array.from(bytes, (n) => String.fromCharCode(n)).join(""));
  } catch {
    // The review then asks for the file again.
  }
}

function keptFile() {
  try {
    const text = sessionStorage.getItem(FILE_KEPT_AS);
    return text ? new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]) : null;
  } catch {
    return null;
  }
}

/** Lets a file's game outlast a reload of this tab, if there is room. @param {Replay | null} replay */
export function keep(replay) {
  try {
    sessionStorage.removeItem(KEPT_AS);
    sessionStorage.removeItem(FILE_KEPT_AS);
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
