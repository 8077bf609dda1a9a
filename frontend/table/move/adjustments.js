// The details of a move that have a default: cube, times, the citizen's origin, a card's choice.

import { icon } from "../../art/icons.js";
import { cube } from "../../art/pieces.js";
import { cardLine, cardName } from "../../cards/words.js";
import { h } from "../../lib/dom.js";
import { colourOf, originName, t } from "../words.js";
import { factsOf } from "./outcome.js";

/** @import {Offer} from "../../types.js" */
/** @import {Scene} from "../table.js" */

/** A switch for each stored cube that could change the dice in hand. @param {Scene} scene */
export function cubeSwitches({ view, draft }) {
  const activities = new Set([...(draft.advice?.cubes ?? []), ...(draft.cube ? [draft.cube] : [])]);
  return [...activities].map((activity) =>
    h(
      "button",
      {
        key: activity,
        type: "button",
        class: "small cube-switch",

        "data-cube": activity,
        "aria-pressed": draft.cube === activity,
        onclick: () => draft.toggleCube(activity),
      },
      cube(colourOf(view, view.you ?? 0), t("spendCube")),
      cardName(activity),
      h("small", null, cardLine(activity, view.solo)),
    ),
  );
}

/** @param {Scene} scene @param {Offer} offer */
export const adjustments = (scene, offer) => [
  timesStepper(scene, offer),
  choiceMenu(scene, offer),
  originMenu(scene, offer),
];

/** @param {Scene} scene @param {Offer} offer */
function timesStepper({ draft }, { most_times: most = 1, facts = [] }) {
  const [acted] = factsOf(facts, "acted");
  if (!acted || most < 2) return null;
  const times = draft.picks.times ?? acted.times;
  /** @param {"minus" | "plus"} sign @param {number} next */
  const step = (sign, next) => {
    const possible = next >= 1 && next <= most;
    return h(
      "button",
      {
        type: "button",
        class: "icon-only",
        "data-do": sign,
        "aria-label": t(`times.${sign}`),
        "aria-disabled": !possible,
        onclick: () => possible && draft.adjust({ times: next }),
      },
      icon(sign),
    );
  };
  return h(
    "span",
    { class: "stepper" },
    step("minus", times - 1),
    h("b", { "data-times": times }, t(acted.action === "fight" ? "cubes" : "times", { n: times })),
    step("plus", times + 1),
  );
}

/**
 * @param {string} name
 * @param {[string, string][]} options each one's value and text
 * @param {string} value
 * @param {(value: string) => void} choose
 */
function menu(name, options, value, choose) {
  if (options.length < 2) return null;
  /** @param {Event} event */
  const onchange = (event) => choose(/** @type {HTMLSelectElement} */ (event.target).value);
  return h(
    "label",
    { key: name, class: "adjustment" },
    h("span", null, t(`adjust.${name}`)),
    h(
      "select",
      { name, value, onchange },
      options.map(([value, text]) => h("option", { value }, text)),
    ),
  );
}

/** @param {Scene} scene @param {Offer} offer */
function choiceMenu({ draft }, { choices = [], move }) {
  return menu(
    "choice",
    choices.map((choice) => [choice, cardName(choice)]),
    draft.picks.choice ?? move?.choice ?? choices[0],
    (choice) => draft.adjust({ choice }),
  );
}

/** @param {Scene} scene @param {Offer} offer */
function originMenu({ view, draft }, { origins = [], move }) {
  /** @param {import("../../types.js").Origin} origin */
  const keyOf = (origin) => Object.values(origin).join(":");
  return menu(
    "origin",
    origins.map((origin) => [keyOf(origin), originName(view, origin)]),
    keyOf(draft.picks.origin ?? move?.origin ?? { from: "supply" }),
    (key) => draft.adjust({ origin: origins.find((origin) => keyOf(origin) === key) }),
  );
}
