// The town square: each district with its dice, and the black dice that threaten it.

import { icon } from "../../art/icons.js";
import { die } from "../../art/pieces.js";
import { square as picture } from "../../art/scenes.js";
import { h, memo } from "../../lib/dom.js";
import { amount, colourOf, dieName, NEUTRAL, nameOf, sideOf, t, who } from "../words.js";

/** @import {Die, Owner} from "../../types.js" */
/** @import {Scene} from "../table.js" */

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

/**
 * A district's dice of this round, with null for each that is spent: the others keep their places.
 * @param {Scene} scene @param {Owner} owner
 */
function diceOf({ view, story }, owner) {
  const roll = story.at(-1)?.lines.find(({ deed }) => deed.type === "workforce_rolled")?.deed;
  const rolled = roll?.type === "workforce_rolled" ? roll.dice : view.dice;
  return rolled
    .filter((die) => die.owner === owner)
    .sort((a, b) => a.colour.localeCompare(b.colour) || a.id - b.id)
    .map(({ id }) => view.dice.find((die) => die.id === id) ?? null);
}

/** @param {Scene} scene @param {Owner} owner */
function district(scene, owner) {
  const { view, draft } = scene;
  const dice = diceOf(scene, owner);
  const { passed, pass_money } = sideOf(view, owner);
  const yours = owner === view.you;
  const usable = draft.active && (view.phase === "action" || (view.phase === "defence" && yours));
  return h(
    "div",
    {
      key: owner,
      class: ["district", { yours, idle: draft.active && !usable }],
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
        h(
          "span",
          { class: "pass-money" },
          icon("pass"),
          h("span", { class: "passed" }, t("passed")),
          amount("deniers", pass_money),
        ),
    ),
    h(
      "div",
      { class: "district-dice" },
      dice.map((die) => (die ? dieButton(scene, die, usable) : h("span", { class: "spent-die" }))),
    ),
  );
}

/** @param {Scene} scene @param {Die} shown @param {boolean} usable */
function dieButton({ view, draft, pick }, shown, usable) {
  return memo(
    "button",
    {
      key: `${view.round}.${shown.id}`,
      type: "button",
      class: "bare die-button",
      "data-die": shown.id,
      "aria-label": `${dieName(shown)}, ${nameOf(view, shown.owner)}`,
      "aria-pressed": draft.dice.includes(shown.id),
      disabled: !usable,
      onclick: () => pick(shown),
    },
    [shown],
    () => die(shown.colour, shown.value),
  );
}

/** The black dice. The highest must be faced; the others may be taken on with it. @param {Scene} scene */
function raiders({ view, draft }) {
  const facing = draft.target === "black_dice";
  const further = facing ? (draft.picks.black ?? draft.offer?.move?.black ?? []) : [];
  const unmatched = [...further];
  const taken = view.black_dice.map((value, index) => {
    if (index === 0) return draft.active;
    const at = unmatched.indexOf(value);
    return at >= 0 && unmatched.splice(at, 1).length > 0;
  });
  /** @param {number} toggled */
  const toggle = (toggled) =>
    draft.adjust({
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
