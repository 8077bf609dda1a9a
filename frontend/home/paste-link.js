// On an iPhone, the installed app has no address bar, opens no links and shares no seats with
// Safari. Pasting is its only way to someone else's table, and so to notifications from there.

import { toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { translator } from "../lib/i18n.js";

const t = translator("home");
const TABLE_OR_SEAT = /\/r\/\w+(#seat=[\w-]+)?/;

let pasted = "";

function follow() {
  const [path] = pasted.match(TABLE_OR_SEAT) ?? [];
  if (path) location.assign(path);
  else toast(t("notALink"), "bad");
}

export function pasteLink() {
  if (!("standalone" in navigator && navigator.standalone)) return null;
  const oninput = (/** @type {any} */ event) => {
    pasted = event.target.value;
  };
  const field = h("input", { value: pasted, oninput, inputmode: "url", autocomplete: "off" });
  return form(
    follow,
    "panel stack",
    h("label", { class: "field" }, t("pasteLink"), field),
    h("button", null, t("followLink")),
  );
}
