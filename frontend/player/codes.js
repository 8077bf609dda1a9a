// The dialogs that show a code which signs a device in.

import { openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { countdown } from "../lib/durations.js";
import { saveAs } from "../lib/files.js";
import { button } from "../lib/forms.js";
import { qrCode } from "../lib/qr.js";
import { Refusal } from "../net/api.js";
import { shareOrigin } from "../net/server.js";
import { t } from "./words.js";

const TICK_MS = 1000;
const LOOK_EVERY_MS = 2000;

/** @param {string} code */
const shown = (code) =>
  h(
    "p",
    { class: "code", translate: "no" },
    code.split(/(?<=-)/).map((group) => h("span", null, group)),
  );

/**
 * @param {import("../net/schema.js").ShortCode} made
 * @param {() => Promise<boolean>} hasJoined
 */
export function showShortCode({ code, url, expires_in }, hasJoined) {
  const endsAt = Date.now() / 1000 + expires_in;
  const left = () => endsAt - Date.now() / 1000;
  const address = h("strong", null, `${new URL(url).host}/me`);

  /** @param {import("../lib/dialog.js").Dialog} dialog */
  function body({ redraw }) {
    if (left() <= 0) return h("p", { class: "notice", role: "alert" }, t("codeExpired"));
    return [
      h("p", null, t.nodes("scanOrType", { address })),
      qrCode(url, t("qr"), redraw),
      shown(code),
      h("p", { class: "soft" }, t("codeLasts", { time: countdown(left()) })),
    ];
  }
  const dialog = openDialog(() => t("addDevice"), body, "code-dialog");

  async function look() {
    try {
      if (left() <= 0 || !(await hasJoined())) return;
      dialog.close();
      toast(t("joined"), "good");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  const timers = [setInterval(dialog.redraw, TICK_MS), setInterval(look, LOOK_EVERY_MS)];
  dialog.closed.then(() => timers.forEach(clearInterval));
}

/** @param {string} code */
export function showRecoveryCode(code) {
  async function save() {
    const origin = await shareOrigin().catch(() => location.origin);
    const lines = [t("recoveryFile", { address: `${origin}/me` }), "", code, ""];
    saveAs(new Blob([lines.join("\n")], { type: "text/plain" }), "troyes-recovery.txt");
  }
  const body = () => [
    h("p", null, t("recoveryKeep")),
    shown(code),
    button(t("saveFile"), save, { class: "primary", icon: "download" }),
  ];
  openDialog(() => t("recovery"), body, "code-dialog");
}
