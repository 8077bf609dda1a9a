// The details of a move that have a default: cube, times, the citizen's origin, a card's choice.

import { icon } from "../../art/icons.js";
import { cube } from "../../art/pieces.js";
import { cardLine, cardName } from "../../cards/words.js";
import { h } from "../../lib/dom.js";
import { chosenOrigin, originKey } from "../board/citizens.js";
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
        onpointerdown: () => draft.expectCube(activity),
        onclick: () => draft.toggleCube(activity),
      },
      cube(colourOf(view, view.you ?? 0), t("spendCube")),
      cardName(activity),
      h("small", null, cardLine(activity, view)),
    ),
  );
}

/** @param {Scene} scene @param {Offer} offer */
export const adjustments = (scene, offer) => [
  choiceChips(scene, offer),
  originChips(scene, offer),
  timesStepper(scene, offer),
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
 * A choice that can also be made on the board. Its radio buttons serve the keyboard.
 * @param {Scene} scene
 * @param {"choice" | "origin"} name
 * @param {{value: string, text: string, onBoard?: boolean}[]} options those on the board show
 *   here only once chosen
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function chips({ previewOnly }, name, options, chosen, choose) {
  if (options.length < 2) return null;
  const drawn = options.filter(
    ({ value, onBoard }) => !previewOnly || !onBoard || value === chosen,
  );
  return h(
    "div",
    { key: name, class: "adjustment", role: "radiogroup", "aria-label": t(`adjust.${name}`) },
    h("span", { "aria-hidden": "true" }, t(`adjust.${name}`)),
    drawn.map(({ value, text, onBoard }) =>
      h(
        "label",
        {
          key: value,
          class:
            onBoard && value !== chosen ? "visually-hidden" : ["chip", { on: value === chosen }],
        },
        h("input", {
          type: "radio",
          name,
          value,
          checked: value === chosen,
          onchange: () => choose(value),
        }),
        text,
      ),
    ),
    options.some(({ onBoard }) => onBoard) &&
      h("span", { class: "soft", "aria-hidden": "true" }, t("adjust.orTap")),
  );
}

/** @param {Scene} scene @param {Offer} offer */
function choiceChips(scene, { choices = [], move }) {
  const { draft } = scene;
  return chips(
    scene,
    "choice",
    choices.map((value) => ({ value, text: cardName(value) })),
    draft.picks.choice ?? move?.choice ?? choices[0],
    (choice) => draft.adjust({ choice }),
  );
}

/** @param {Scene} scene @param {Offer} offer */
function originChips(scene, { origins = [] }) {
  const options = origins.map((origin) => ({
    value: originKey(origin),
    text: originName(scene.view, origin),
    onBoard: origin.from !== "supply" && origin.from !== "recruiting",
  }));
  return chips(scene, "origin", options, chosenOrigin(scene), (key) =>
    scene.draft.adjust({ origin: origins.find((origin) => originKey(origin) === key) }),
  );
}
