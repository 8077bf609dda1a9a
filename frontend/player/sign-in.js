// Signing this device in with a short code or a recovery code.

import { confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { checkbox, form } from "../lib/forms.js";
import { remember } from "../lib/storage.js";
import { insist, randomKey } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { tellOtherTabs } from "../net/tabs.js";
import { signIn } from "./me.js";
import { oneAtATime, panel } from "./sections.js";
import { t } from "./words.js";

/** A link never signs in by itself: anyone could send one, and a preview could use it up. */
export const codeInLink = new URLSearchParams(location.hash.slice(1)).get("code") ?? "";
if (codeInLink) history.replaceState(history.state, "", location.pathname);
window.addEventListener("hashchange", () => location.hash.includes("code=") && location.reload());

/** @param {{me: import("./me.js").Me | null, redraw: () => void}} page */
export function signInSection({ me, redraw }) {
  const state = { code: codeInLink, bringGames: true, error: "" };
  const key = randomKey();

  /** @param {Partial<typeof state>} changes */
  function set(changes) {
    Object.assign(state, changes);
    redraw();
  }

  const submit = oneAtATime(async () => {
    const text = t(state.bringGames ? "switchBringing" : "switchLeaving", { name: me?.name });
    if (me && !(await confirmed({ title: t("switch"), text, yes: t("signIn") }))) return;
    try {
      const body = { code: state.code, key, bring_games: me !== null && state.bringGames };
      const { token } = await insist("POST", "/api/devices", { token: me?.token, body });
      remember("name", (await signIn(token)).name);
      tellOtherTabs({});
      location.replace("/");
    } catch (error) {
      set({ error: explain(error) });
    }
  });

  return () => {
    const input = h("input", {
      value: state.code,
      oninput: (/** @type {any} */ event) => set({ code: event.target.value, error: "" }),
      required: true,
      maxlength: 100,
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      "aria-invalid": Boolean(state.error),
    });
    return panel(
      "sign-in",
      t(me ? "switch" : "signInTitle"),
      h("p", null, t(codeInLink ? "signInByLink" : "signInAbout")),
      form(
        submit,
        "field-and-button",
        h("label", { class: "field" }, t("code"), input),
        state.error && h("p", { class: "notice bad", role: "alert" }, state.error),
        h("button", { class: { primary: !me || Boolean(codeInLink) } }, t("signIn")),
      ),
      me && checkbox(t("bringGames"), state.bringGames, (bringGames) => set({ bringGames })),
    );
  };
}
