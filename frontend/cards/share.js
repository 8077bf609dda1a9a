/** A link to one's own card set. Only a player has one, so anyone else is asked for a name. */
import { openDialog, redrawDialogs, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button, form } from "../lib/forms.js";
import { translator } from "../lib/i18n.js";
import { nameField } from "../lib/name-field.js";
import { recall } from "../lib/storage.js";
import { insist } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { deviceToken, ensurePlayer, whoAmI } from "../player/me.js";
import { isReady } from "./actions.js";

/** @typedef {import("./box.js").Box} Box */

const t = translator("editor");

/** @param {boolean} shared */
const setShared = (shared) =>
  insist("POST", "/api/cards/mine/link", { token: deviceToken(), body: { shared } });

/** @param {Box} box */
export async function share(box) {
  try {
    if (!((await whoAmI()) || (await becomePlayer())) || !(await isReady(box))) return;
    const [{ link }, { origin }] = await Promise.all([
      setShared(true),
      insist("GET", "/api/server"),
    ]);
    showLink(`${origin}/cards?set=${link}`);
  } catch (error) {
    toast(explain(error), "bad");
  }
}

async function becomePlayer() {
  const state = { value: recall("name", ""), error: "", done: false };
  const change = (/** @type {string} */ value) => Object.assign(state, { value, error: "" });
  const submit = async () => {
    try {
      await ensurePlayer(state.value);
      state.done = true;
      dialog.close();
    } catch (error) {
      state.error = explain(error);
      redrawDialogs();
    }
  };
  const body = () =>
    form(
      submit,
      "stack",
      h("p", null, t("shareName")),
      nameField({ ...state, change }),
      h("button", { class: "primary" }, t("share")),
    );
  const dialog = openDialog(() => t("share"), body);
  await dialog.closed;
  return state.done;
}

/** @param {string} url */
function showLink(url) {
  const select = (/** @type {any} */ { target }) => target.select();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      // Plain HTTP has no clipboard API. The old way copies what is selected.
      /** @type {HTMLInputElement} */ (document.querySelector("dialog input")).select();
      if (!document.execCommand("copy")) return;
    }
    toast(t("copied"), "good");
  };
  const withdraw = async () => {
    try {
      await setShared(false);
      dialog.close();
      await dialog.closed;
      toast(t("withdrawn"));
    } catch (error) {
      toast(explain(error), "bad");
    }
  };
  const body = () => [
    h("p", null, t("shareText")),
    h(
      "label",
      { class: "field" },
      t("link"),
      h("input", { readonly: true, value: url, onfocus: select }),
    ),
    h(
      "div",
      { class: "actions" },
      button(t("withdraw"), withdraw, { class: "quiet" }),
      button(t("copy"), copy, { icon: "copy", class: "primary" }),
    ),
  ];
  const dialog = openDialog(() => t("share"), body);
}
