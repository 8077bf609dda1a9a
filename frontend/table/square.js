// The town square: each district with its dice, and the black dice that threaten it.

import { die } from "../art/pieces.js";
import { square as picture } from "../art/scenes.js";
import { h, memo } from "../lib/dom.js";
import { amount, colourOf, dieName, NEUTRAL, nameOf, sideOf, t, who } from "./words.js";

/** @import {Die, Owner} from "../types.js" */
/** @import {Scene} from "./table.js" */

/** @param {Scene} scene */
export function square(scene) {
  const { view } = scene;
  const near = view.you ?? 0;
  const seats = view.players.map((_, step) => (near + step) % view.players.length);
  const rows = view.solo ? [[near], [NEUTRAL]] : [[near, NEUTRAL], seats.slice(1)];
  return h(
    "section",
    { class: "square", "aria-label": t("square") },
    memo("div", { class: "square-picture" }, [scene.wording], () =>
      picture([...seats, NEUTRAL].map((owner) => colourOf(view, owner))),
    ),
    view.black_dice.length > 0 && raiders(scene),
    rows.map((owners) =>
      h(
        "div",
        { class: "districts" },
        owners.map((owner) => district(scene, owner)),
      ),
    ),
  );
}

/** @param {Scene} scene @param {Owner} owner */
function district(scene, owner) {
  const { view } = scene;
  const dice = view.dice
    .filter((die) => die.owner === owner)
    .sort((a, b) => a.colour.localeCompare(b.colour) || a.id - b.id);
  const { passed, pass_money } = sideOf(view, owner);
  const yours = owner === view.you;
  return h(
    "div",
    {
      key: owner,
      class: ["district", { yours, empty: dice.length === 0 }],
      role: "group",
      "aria-label": t("districtOf", { name: nameOf(view, owner) }),
      "data-colour": colourOf(view, owner),
      "data-district": owner,
      style: { "--dice": dice.length },
    },
    h(
      "p",
      { class: "district-name" },
      who(view, owner, yours ? t("yourDice") : undefined),
      passed &&
        owner !== NEUTRAL &&
        h("span", { class: "pass-money" }, t("passed"), " ", amount("deniers", pass_money)),
    ),
    h(
      "div",
      { class: "district-dice" },
      dice.map((die) => dieButton(scene, die)),
    ),
  );
}

/** @param {Scene} scene @param {Die} shown */
function dieButton({ view, hand, pick }, shown) {
  const usable = view.phase === "action" || (view.phase === "defence" && shown.owner === view.you);
  return h(
    "button",
    {
      key: `${view.round}.${shown.id}`,
      type: "button",
      class: ["bare die-button", { idle: hand.active && !usable }],
      "data-die": shown.id,
      "aria-label": `${dieName(shown)}, ${nameOf(view, shown.owner)}`,
      "aria-pressed": hand.dice.includes(shown.id),
      disabled: !(hand.active && usable),
      onclick: () => pick(shown),
    },
    die(shown.colour, shown.value),
  );
}

/** The black dice. The highest must be faced; the others may be taken on with it. @param {Scene} scene */
function raiders({ view, hand }) {
  const facing = hand.target === "black_dice";
  const further = facing ? (hand.draft.black ?? hand.offer?.move?.black ?? []) : [];
  const unmatched = [...further];
  const taken = view.black_dice.map((value, index) => {
    if (index === 0) return hand.active;
    const at = unmatched.indexOf(value);
    return at >= 0 && unmatched.splice(at, 1).length > 0;
  });
  /** @param {number} toggled */
  const toggle = (toggled) =>
    hand.adjust({
      black: view.black_dice.filter(
        (_, index) => index > 0 && taken[index] !== (index === toggled),
      ),
    });
  return h(
    "div",
    {
      class: "raiders",
      role: "group",
      "aria-label": t("target.black_dice"),
      "data-colour": "black",
    },
    view.black_dice.map((value, index) =>
      h(
        "button",
        {
          type: "button",
          class: "bare die-button",
          "data-black": value,
          "aria-label": dieName({ colour: "black", value }),
          "aria-pressed": taken[index],
          disabled: !facing || index === 0,
          onclick: () => toggle(index),
        },
        die("black", value),
      ),
    ),
  );
}
