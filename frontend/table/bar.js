// The top bar, the tabs beside the board, and a phone's short cuts to the parts of the board.

import { icon } from "../art/icons.js";
import { banner, die } from "../art/pieces.js";
import { logo } from "../art/scenes.js";
import { h } from "../lib/dom.js";
import { litTargets } from "./board/place.js";
import { ambitions } from "./goals.js";
import { purse } from "./seats.js";
import { t } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {BuildingName, View} from "../types.js" */
/** @import {Scene} from "./table.js" */

/** @param {View} view */
function stage({ status, round, rounds }) {
  if (status === "finished") return t("gameOver");
  return round === 0 ? t("setUp") : t("round", { round, rounds });
}

/** @param {Scene} scene @param {Child} menu */
export function bar(scene, menu) {
  const { view, ui, redraw } = scene;
  const openGoals = () => {
    ui.tab = "goals";
    redraw();
  };
  return h(
    "header",
    { class: "table-bar" },
    h("h1", null, logo(), h("span", null, "Troyes")),
    h("p", { class: "round" }, stage(view)),
    view.status === "playing" && ambitions(scene, openGoals),
    view.you !== null &&
      h("p", { class: "own-purse", "data-seat": view.you }, purse(view, view.you)),
    h("div", { class: "table-menu" }, menu),
  );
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

/** The part of the board in which a target lies. @param {View} view @param {string} target */
function partOf(view, target) {
  const [kind, id] = target.split(":");
  if (kind === "activity") return view.cards.activities[id].colour;
  if (id && kind !== "event") return view.plans[/** @type {BuildingName} */ (id)].colour;
  return { event: "events", cathedral: "white", farm: "yellow" }[kind];
}

/** @param {Scene} scene @param {(part: string) => void} jump @param {Child} chatBadge */
export function jumps(scene, jump, chatBadge) {
  const lit = litTargets(scene).map((target) => partOf(scene.view, target));
  const signs = {
    events: banner(),
    red: die("red", 5),
    white: die("white", 5),
    yellow: die("yellow", 5),
    players: icon("log"),
  };
  return h(
    "nav",
    { class: "jumps", "aria-label": t("jumps") },
    Object.entries(signs).map(([part, sign]) => {
      const n = lit.filter((other) => other === part).length;
      return h(
        "button",
        { type: "button", class: "bare", "data-jump": part, onclick: () => jump(part) },
        sign,
        h("span", null, t(`jump.${part}`)),
        n > 0 &&
          h(
            "b",
            { class: "lit-count" },
            n,
            h("span", { class: "visually-hidden" }, t("litPlaces", { n })),
          ),
        part === "players" && h("span", { class: "jump-badge" }, chatBadge),
      );
    }),
  );
}
