// "Find me a game": a size, a pace, and for a newcomer a name.

import { openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { form, segments } from "../lib/forms.js";
import { translator } from "../lib/i18n.js";
import { nameField } from "../lib/name-field.js";
import { recall, remember } from "../lib/storage.js";
import { insist, Refusal } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { enterRoom } from "../net/seats.js";
import { ensurePlayer, rename } from "../player/me.js";
import { t } from "./words.js";

const timing = translator("timing");

/**
 * Gives the function that opens its dialog.
 * @param {import("../home/home.js").Home} home
 */
export function gameFinder(home) {
  const state = { error: "", busy: false, ...recall("search", { size: 2, pace: "live" }) };
  /** @param {Partial<typeof state>} changes */
  function set(changes) {
    Object.assign(state, changes);
    home.redraw();
  }
  // The back button may bring this page back just as it was left.
  window.addEventListener("pageshow", () => set({ busy: false }));

  async function find() {
    if (state.busy) return;
    const { size, pace } = state;
    const name = home.shownName;
    set({ busy: true, error: "" });
    try {
      const me = await ensurePlayer(name);
      if (home.typedName?.trim() && me.name !== name.trim()) await rename(name);
      remember("name", name.trim() || me.name);
      remember("search", { size, pace });
      const body = { table_size: size, pace };
      const { room, token } = await insist("POST", "/api/tables/find", { token: me.token, body });
      enterRoom(room, [token]);
    } catch (error) {
      const isName = error instanceof Refusal && error.code === "bad_name";
      set({ busy: false, error: isName ? explain(error) : "" });
      if (!isName) toast(explain(error), "bad");
    }
  }

  /** @param {string} name */
  function change(name) {
    home.typedName = name;
    set({ error: "" });
  }

  function body() {
    const sizes = [2, 3, 4].map((value) => ({ value, label: value }));
    const paces = ["live", "slow"].map((value) => ({ value, label: timing(value) }));
    return form(
      find,
      "stack",
      nameField({ value: home.shownName, error: state.error, change }),
      segments(t("players"), sizes, state.size, (size) => set({ size })),
      segments(timing("pace"), paces, state.pace, (pace) => set({ pace })),
      h("p", { class: "soft" }, timing(`${state.pace}.about`)),
      h("button", { class: "primary large", "aria-busy": state.busy }, t("findNow")),
    );
  }

  return () => {
    openDialog(() => t("find"), body, "setup");
    const first = home.shownName ? "dialog[open] .primary" : "dialog[open] input";
    /** @type {HTMLElement | null} */ (document.querySelector(first))?.focus();
  };
}
