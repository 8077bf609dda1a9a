// A link to hand on: to copy, to share from a phone, or to scan.

import { toast } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { button } from "../../lib/forms.js";
import { qrCode } from "../../lib/qr.js";
import { lobbyText } from "./words.js";

const COPIED_MS = 2500;

let justCopied = "";

/** @param {import("../visit.js").Visit} visit */
export function invitation({ view, redraw }) {
  const link = { url: view.url, label: lobbyText("inviteLink"), shareText: lobbyText("shareText") };
  return linkCard(link, redraw);
}

/**
 * @param {{url: string, label: string, shareText?: string}} link one with no `shareText` is private
 * @param {() => void} redraw
 */
export function linkCard({ url, label, shareText }, redraw) {
  const select = (/** @type {any} */ event) => event.target.select();
  // Closing the share sheet rejects, and is no error.
  const share = () => navigator.share({ title: "Troyes", text: shareText, url }).catch(() => {});
  const copied = justCopied === url;
  return h(
    "div",
    { class: "link-card" },
    h("input", { readonly: true, "aria-label": label, value: url, onfocus: select }),
    h(
      "div",
      { class: "row" },
      button(lobbyText(copied ? "copied" : "copy"), () => copy(url, redraw), {
        icon: copied ? "check" : "copy",
        "aria-live": "polite",
      }),
      shareText && "share" in navigator && button(lobbyText("share"), share, { icon: "share" }),
    ),
    qrCode(url, lobbyText("qr"), redraw),
  );
}

/**
 * @param {string} url
 * @param {() => void} redraw
 */
async function copy(url, redraw) {
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    // Plain HTTP has no clipboard API. The old way copies what is selected.
    const fields = [...document.querySelectorAll("input")];
    const field = fields.findLast(({ value }) => value === url);
    field?.focus();
    field?.setSelectionRange(0, url.length);
    if (!document.execCommand("copy")) return toast(lobbyText("copyByHand"));
  }
  justCopied = url;
  redraw();
  setTimeout(() => {
    justCopied = "";
    redraw();
  }, COPIED_MS);
}
