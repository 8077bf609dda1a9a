// The head of a district: whose it is, and their purse, influence, points and citizens.

import { icon } from "../art/icons.js";
import { banner, citizen } from "../art/pieces.js";
import { cardName } from "../cards/words.js";
import { h, memo } from "../lib/dom.js";
import { listOf } from "../lib/i18n.js";
import { amount, colourOf, contenders, NEUTRAL, sideOf, spoken, t, who } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Owner, View} from "../types.js" */
/** @import {Scene} from "./table.js" */

/** @param {Scene} scene @param {Owner} owner @param {Child} beside */
export function seat({ view, wording }, owner, beside) {
  if (!contenders(view).includes(owner)) {
    return memo("div", { class: "seat-name" }, [wording], () => who(view, owner));
  }
  const side = sideOf(view, owner);
  const passed = side.passed && owner !== NEUTRAL && view.turn !== null;
  return h(
    "div",
    {
      class: "table-seat",
      "data-seat": owner,
      "aria-current": owner === view.turn ? "true" : null,
    },
    h(
      "div",
      { class: "seat-name" },
      memo("span", { class: "seat-title" }, [wording, view.start_player], () => [
        who(view, owner),
        owner === view.you && h("span", { class: "seat-you" }, t("you")),
        owner === view.start_player &&
          h("span", { class: "starts", title: t("startPlayer") }, icon("flag", t("startPlayer"))),
      ]),
      beside,
      owner === view.turn && h("span", { class: "visually-hidden" }, t("toPlay")),
      passed &&
        h(
          "span",
          { class: "pass-money", title: t("passed") },
          icon("pass"),
          h("span", { class: "passed" }, t("passed")),
          amount("deniers", side.pass_money),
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
    counter("trophies", [trophies.length, banner(won)], trophies.length === 0),
  ];
}

/** @param {string} name @param {Child} content */
const counter = (name, content, blank = false) =>
  h(
    "span",
    { key: name, class: ["amount", { blank }], "data-counter": name, title: spoken(content) },
    content,
  );

/** @param {View} view @param {Owner} owner */
function purse(view, owner) {
  const { deniers, influence, vp } = sideOf(view, owner);
  return [
    owner !== NEUTRAL && counter("deniers", amount("deniers", deniers)),
    owner !== NEUTRAL && counter("influence", amount("influence", influence)),
    counter("vp", amount("vp", vp ?? 2, vp === null ? "?" : String(vp)), vp === null),
  ];
}
