// The three ways to begin: with friends, against the computer, or alone against the King.

import { botFace } from "../art/scenes.js";
import { savedCardSet } from "../cards/saved.js";
import { behindNotice, refreshCardSet } from "../cards/sync.js";
import { openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button, checkbox, form, segments } from "../lib/forms.js";
import { translator } from "../lib/i18n.js";
import { moduleChoices } from "../lib/module-choices.js";
import { nameField } from "../lib/name-field.js";
import { recall, remember } from "../lib/storage.js";
import { insist, Refusal, randomKey, roomPath } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { askForSeat, enterRoom } from "../net/seats.js";
import { ensurePlayer, rename } from "../player/me.js";

const t = translator("home");
const site = translator("site");

/** @type {import("./main.js").Section} */
export function newTablePanel(home) {
  const refreshed = refreshCardSet().then(home.redraw);
  const state = {
    nameError: "",
    mySet: true,
    bonus: false,
    /** @type {import("../lib/module-choices.js").Module[]} */
    modules: [],
    seed: "",
    busy: false,
    ...recall("computer", { level: "easy", opponents: 1 }),
  };
  /** @param {Partial<typeof state>} changes */
  function set(changes) {
    Object.assign(state, changes);
    home.redraw();
  }
  /** @param {string} name */
  function type(name) {
    home.typedName = name;
    set({ nameError: "" });
  }
  // The back button may bring this page back just as it was left.
  window.addEventListener("pageshow", () => set({ busy: false }));

  /**
   * @param {string} name
   * @param {object} options
   * @param {object[]} commands to give as the host before going to the table
   */
  async function create(name, options, commands) {
    if (state.busy) return;
    set({ busy: true, nameError: "" });
    try {
      await refreshed;
      const me = await ensurePlayer(name);
      if (home.typedName?.trim() && me.name !== name.trim()) await rename(name);
      const { room, token } = await askForSeat(
        "/api/rooms",
        {
          name,
          seed: state.seed.trim() || undefined,
          cards: state.mySet ? savedCardSet()?.file : undefined,
          options: { bonus: state.bonus, modules: state.modules, ...options },
        },
        me.token,
      );
      remember("name", home.shownName.trim());
      for (const command of commands) {
        const body = { id: randomKey(), seq: 0, command };
        await insist("POST", `${roomPath(room)}/commands`, { token, body });
      }
      enterRoom(room, [token]);
    } catch (error) {
      set({ busy: false });
      if (error instanceof Refusal && error.code === "bad_name") refuseName(explain(error));
      else toast(explain(error), "bad");
    }
  }

  /** @param {string} nameError */
  function refuseName(nameError) {
    set({ nameError });
    document.querySelector("dialog")?.close();
    document.querySelector("input")?.focus();
  }

  /** With nobody else to read it, a name is not worth stopping for. */
  const nameOrNone = () => home.shownName.trim() || home.me?.name || t("unnamed");

  function playComputer() {
    const { level, opponents } = state;
    remember("computer", { level, opponents });
    const bots = Array.from({ length: opponents }, () => ({ type: "add_bot", level }));
    create(nameOrNone(), {}, [...bots, { type: "start" }]);
  }

  const playSolo = () => create(nameOrNone(), { solo: true, modules: [] }, [{ type: "start" }]);

  /** @param {string} label */
  const submit = (label) =>
    h("button", { class: "primary large", autofocus: true, "aria-busy": state.busy }, label);

  function computerForm() {
    const levels = ["easy", "normal", "hard", "master"].map((value) => ({
      value,
      label: site(`level.${value}`),
    }));
    const counts = [1, 2, 3].map((value) => ({ value, label: value }));
    return form(
      playComputer,
      "stack",
      segments(t("level"), levels, state.level, (level) => set({ level })),
      h(
        "p",
        { class: "opponent" },
        botFace(state.level),
        h(
          "span",
          { class: "soft" },
          h("b", null, site(`level.${state.level}.name`)),
          site(`level.${state.level}.about`),
        ),
      ),
      segments(t("opponents"), counts, state.opponents, (opponents) => set({ opponents })),
      submit(t("start")),
    );
  }

  const soloForm = () =>
    form(playSolo, "stack", h("p", null, t("soloAbout")), submit(t("soloStart")));

  function moreOptions() {
    const oninput = (/** @type {any} */ event) => set({ seed: event.target.value });
    const seed = h("input", { value: state.seed, oninput, autocomplete: "off" });
    return h(
      "details",
      null,
      h("summary", null, t("more")),
      checkbox(t("bonus"), state.bonus, (bonus) => set({ bonus })),
      moduleChoices(state.modules, (modules) => set({ modules })),
      h("label", { class: "field" }, t("seed"), seed),
      h("p", { class: "soft" }, t("seedAbout")),
    );
  }

  /**
   * @param {string} key
   * @param {string} icon
   * @param {() => import("../lib/dom.js").Child} body
   */
  const opener = (key, icon, body) =>
    button(t(key), () => openDialog(() => t(key), body, "setup"), { icon });

  return () => {
    const saved = savedCardSet();
    return h(
      "section",
      { class: "panel illuminated new-table stack", "aria-label": t("play") },
      form(
        () => create(home.shownName, {}, []),
        "stack",
        nameField({
          value: home.shownName,
          error: state.nameError,
          change: type,
        }),
        h("button", { class: "primary large", "aria-busy": state.busy }, t("withFriends")),
        h("p", { class: "soft caption" }, t("withFriendsAbout")),
      ),
      opener("againstComputer", "bot", computerForm),
      opener("solo", "crown", soloForm),
      saved && checkbox(t("mySet", { n: saved.changes }), state.mySet, (mySet) => set({ mySet })),
      behindNotice(),
      moreOptions(),
    );
  };
}
