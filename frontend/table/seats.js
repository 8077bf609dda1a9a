// Each player's purse, influence, points and citizens, and the King's.

import { icon } from "../art/icons.js";
import { banner, citizen } from "../art/pieces.js";
import { cardName } from "../cards/words.js";
import { h, memo } from "../lib/dom.js";
import { listOf } from "../lib/i18n.js";
import { amount, colourOf, contenders, NEUTRAL, sideOf, spoken, t, who } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Owner, View} from "../types.js" */
/** @import {Scene} from "./table.js" */

const HOLDINGS = ["deniers", "influence", "vp", "supply", "trophies"];

/** @param {Scene} scene @param {((seat: number) => Child) | undefined} beside */
export const seats = (scene, beside) => [
  h(
    "p",
    { class: "seats-legend", "aria-hidden": "true" },
    HOLDINGS.map((name) => h("span", null, t(`legend.${name}`))),
  ),
  h(
    "ul",
    { class: "seats", "aria-label": t("players") },
    contenders(scene.view).map((owner) => seat(scene, owner, owner !== NEUTRAL && beside?.(owner))),
  ),
];

/** @param {Scene} scene @param {Owner} owner @param {Child} beside */
function seat({ view, wording }, owner, beside) {
  const side = sideOf(view, owner);
  return h(
    "li",
    {
      key: owner,
      class: "table-seat",
      "data-colour": colourOf(view, owner),
      "data-seat": owner,
      "aria-current": owner === view.turn ? "true" : null,
    },
    h(
      "div",
      { class: "seat-name" },
      who(view, owner),
      owner === view.you && h("span", { class: "soft" }, t("you")),
      owner === view.start_player &&
        h("span", { class: "starts", title: t("startPlayer") }, icon("flag", t("startPlayer"))),
      beside,
      h(
        "span",
        { class: "seat-state" },
        owner === view.turn ? t("toPlay") : side.passed && view.turn !== null && t("passed"),
      ),
    ),
    memo("div", { class: "seat-holdings" }, [wording, side], () => holdings(view, owner)),
  );
}

/** @param {View} view @param {Owner} owner */
function holdings(view, owner) {
  const { supply, trophies } = sideOf(view, owner);
  const won = t("trophies", {
    n: trophies.length,
    cards: listOf(trophies.map((id) => cardName(id.split(".")[0]))),
  });
  return [
    purse(view, owner),
    counter("supply", [supply, citizen(colourOf(view, owner), t("unit.supply", { n: supply }))]),
    counter("trophies", [trophies.length, banner(won)]),
  ];
}

/** @param {string} name @param {Child} content */
const counter = (name, content) =>
  h("span", { key: name, class: "amount", "data-counter": name, title: spoken(content) }, content);

/** @param {View} view @param {Owner} owner */
export function purse(view, owner) {
  const { deniers, influence, vp } = sideOf(view, owner);
  return [
    owner !== NEUTRAL && counter("deniers", amount("deniers", deniers)),
    owner !== NEUTRAL && counter("influence", amount("influence", influence)),
    counter("vp", amount("vp", vp ?? 2, vp === null ? "?" : String(vp))),
  ];
}
