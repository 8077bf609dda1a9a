// What stands beside the town on a wide screen, and opens over it on a narrow one.

import { icon } from "../art/icons.js";
import { skyline } from "../art/scenes.js";
import { h } from "../lib/dom.js";
import { tabs } from "./bar.js";
import { goals } from "./goals.js";
import { placeList } from "./move/place-list.js";
import { t } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Scene, Slots} from "./table.js" */

/** @param {Scene} scene @param {Slots} slots @param {() => Child} log @param {() => void} close */
export function side(scene, slots, log, close) {
  const { sheet } = scene.ui;
  /** @type {Record<string, () => Child>} */
  const panels = { log, goals: () => goals(scene) };
  if (slots.chat) panels.chat = slots.chat;
  const cross = { type: "button", class: "quiet icon-only", "data-do": "close-sheet" };
  return h(
    "section",
    {
      class: ["side", sheet && `sheet-${sheet}`],
      "aria-label": t(sheet === "list" ? "list" : "side"),
    },
    sheet === "list" ? placeList(scene) : tabs(scene, panels, slots.chatBadge?.()),
    sheet && h("button", { ...cross, onclick: close }, icon("close", t("close"))),
  );
}

/** The round's opening, over the town. @param {Child} opening */
export const openingSheet = (opening) =>
  h(
    "div",
    { key: "dawn", class: "dawn", tabindex: 0, role: "group", "aria-label": t("newRound") },
    opening,
    h("div", { class: "daybreak" }, skyline()),
  );

/** Leads to the round's opening, when the town must stay in view. @param {Scene} scene */
export const openingButton = ({ open }) =>
  h(
    "button",
    { key: "dawn", type: "button", class: "small", onclick: () => open("log") },
    t("newRound"),
  );
