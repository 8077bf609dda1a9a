// A text as a QR code, which the server works out.

import { insist, Refusal } from "../net/api.js";
import { h } from "./dom.js";

const QUIET_ZONE = 4;

/** @type {Map<string, string[]>} */
const qrRows = new Map();

/**
 * @param {string} text
 * @param {string} label
 * @param {() => void} redraw
 */
export function qrCode(text, label, redraw) {
  if (!qrRows.has(text)) fetchQrCode(text).then(() => redraw());
  const rows = qrRows.get(text) ?? [];
  if (rows.length === 0) return h("div", { class: "qr" });
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index: x }) => `M${x} ${y}h${run.length}v1H${x}z`),
  );
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return h(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": label },
    h("path", { d: runs.join("") }),
  );
}

/** @param {string} text */
async function fetchQrCode(text) {
  qrRows.set(text, []);
  try {
    qrRows.set(text, (await insist("POST", "/api/qr", { body: { text } })).rows);
  } catch (error) {
    // The text itself is still there to copy.
    if (!(error instanceof Refusal)) throw error;
  }
}
