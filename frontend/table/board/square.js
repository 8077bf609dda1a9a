// The town square: each district with its purse and its dice. Also the black dice.

import { die } from "../../art/pieces.js";
import { h, memo } from "../../lib/dom.js";
import { seat } from "../seats.js";
import { colourOf, dieName, NEUTRAL, nameOf, t } from "../words.js";
import { terrace, well } from "./ground.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Die, Owner} from "../../types.js" */
/** @import {Scene} from "../table.js" */

/**
 * The rivals lie in the order of play, and your own district nearest to your hand.
 * @param {Scene} scene @param {((seat: number) => Child) | undefined} beside
 */
export function square(scene, beside) {
  const { players, you } = scene.view;
  const [near, ...rivals] = players.map((_, step) => ((you ?? 0) + step) % players.length);
  const sides = rivals.length > 1 ? [rivals, [NEUTRAL, near]] : [[...rivals, NEUTRAL], [near]];
  const [far, close] = sides.map((owners) =>
    h(
      "div",
      { class: "districts" },
      owners.map((owner) => district(scene, owner, () => owner !== NEUTRAL && beside?.(owner))),
    ),
  );
  return h(
    "section",
    { key: "square", class: "square seats", "aria-label": t("square") },
    far,
    memo("div", { class: "square-middle" }, [], well),
    close,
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
    .sort((a, b) => Number(a.colour > b.colour) - Number(a.colour < b.colour) || a.id - b.id)
    .map(({ id }) => view.dice.find((die) => die.id === id) ?? null);
}

/** @param {Scene} scene @param {Owner} owner @param {() => Child} beside */
function district(scene, owner, beside) {
  const { view, draft } = scene;
  const dice = diceOf(scene, owner);
  const yours = owner === view.you;
  const usable = draft.active && (view.phase === "action" || (view.phase === "defence" && yours));
  const held = dice.map((die) => die && draft.dice.includes(die.id)).join();
  return memo(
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
    [scene.revision, usable, held],
    () => [
      memo("div", { class: "roofs" }, [], terrace),
      seat(scene, owner, beside()),
      h(
        "div",
        { class: "district-dice" },
        dice.map((die) =>
          die ? dieButton(scene, die, usable) : h("span", { class: "spent-die" }),
        ),
      ),
    ],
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
      onpointerdown: () => usable && draft.expectDie(shown.id),
      onclick: () => pick(shown),
    },
    [shown],
    () => die(shown.colour, shown.value),
  );
}

/** The black dice. The highest must be faced; the others may be taken on with it. @param {Scene} scene */
export function raiders({ view, draft }) {
  if (view.black_dice.length === 0) return null;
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
      key: "raiders",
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
