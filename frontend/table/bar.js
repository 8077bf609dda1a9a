// The top bar, and the tabs beside the board.

import { icon } from "../art/icons.js";
import { logo } from "../art/scenes.js";
import { h, memo } from "../lib/dom.js";
import { ambitions } from "./goals.js";
import { t } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {View} from "../types.js" */
/** @import {Scene} from "./table.js" */

/** @param {View} view */
function stage({ status, round, rounds }) {
  if (status === "finished") return t("gameOver");
  return round === 0 ? t("setUp") : t("round", { round, rounds });
}

/** @param {Scene} scene @param {import("./table.js").Slots} slots */
export function bar(scene, slots) {
  const { view, narrow, wording, open } = scene;
  const seated = view.status === "playing" && view.you !== null;
  /** @param {string} tab @param {string} picture @param {Child} [badge] */
  const opener = (tab, picture, badge) =>
    h(
      "button",
      { type: "button", class: "quiet icon-only", "data-open": tab, onclick: () => open(tab) },
      icon(picture, t(`tab.${tab}`)),
      badge,
    );
  return memo("header", { class: "table-bar" }, [scene.revision], () => [
    memo("div", { class: "table-title" }, [wording, view], () => [
      h("h1", null, logo(), h("span", null, "Troyes")),
      h("p", { class: "round" }, stage(view)),
      seated && ambitions(scene, () => open("goals")),
    ]),
    h(
      "div",
      { class: "table-menu" },
      narrow && [
        !seated && opener("goals", "crown"),
        opener("log", "log"),
        slots.chat && opener("chat", "chat", slots.chatBadge?.()),
      ],
      slots.menu?.(),
    ),
  ]);
}

/**
 * @param {Scene} scene
 * @param {Record<string, () => Child>} panels
 * @param {Child} chatBadge
 */
export function tabs({ ui, redraw }, panels, chatBadge) {
  const names = Object.keys(panels);
  const shown = names.includes(ui.tab) ? ui.tab : names[0];
  /** @param {string} name */
  const open = (name) => {
    ui.tab = name;
    redraw();
    document.getElementById(`tab-${name}`)?.focus();
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const step = { ArrowLeft: names.length - 1, ArrowRight: 1 }[event.key];
    if (step) open(names[(names.indexOf(shown) + step) % names.length]);
  };
  return h(
    "div",
    { class: "table-tabs" },
    h(
      "div",
      { role: "tablist", onkeydown },
      names.map((name) =>
        h(
          "button",
          {
            type: "button",
            class: "bare",
            role: "tab",
            id: `tab-${name}`,
            "aria-selected": name === shown,
            tabindex: name === shown ? 0 : -1,
            onclick: () => open(name),
          },
          t(`tab.${name}`),
          name === "chat" && chatBadge,
        ),
      ),
    ),
    h(
      "div",
      {
        key: shown,
        class: `tab-${shown}`,
        role: "tabpanel",
        "aria-labelledby": `tab-${shown}`,
        tabindex: 0,
      },
      panels[shown](),
    ),
  );
}
