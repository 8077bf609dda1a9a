// The desk: the prompt, the move in hand with its price and outcome, and the buttons that make it.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { adjustments } from "./adjustments.js";
import { hint } from "./hints.js";
import { lineContent } from "./log.js";
import { preview } from "./preview.js";
import { prompt } from "./prompt.js";
import { amount, t } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Scene} from "./table.js" */

const USES_OF_INFLUENCE = ["reroll", "flip", "recruit"];
const LATEST = 3;

/**
 * One button often takes another's place, and must not get the second half of a double click.
 * @param {() => void} action
 */
const once = (action) => (/** @type {MouseEvent} */ event) => event.detail < 2 && action();

/** @param {Scene} scene @param {Child} beside what the room puts beside the prompt */
export function desk(scene, beside) {
  const { hand } = scene;
  return h(
    "section",
    {
      class: "desk",
      "aria-label": t("desk"),
    },
    h(
      "div",
      { class: "desk-head" },
      h("p", { class: "prompt", tabindex: -1 }, prompt(scene)),
      h("div", { class: "beside-prompt" }, beside),
    ),
    h(
      "div",
      { class: "desk-body", tabindex: 0, role: "group", "aria-label": t("details") },
      preview(scene),
      !hand.target && hand.dice.length === 0 && latest(scene),
      hand.active && !hand.draft.target && hint(scene),
    ),
    controls(scene),
  );
}

/** What the others did last, for those who cannot see the log. @param {Scene} scene */
function latest({ view, story }) {
  if (view.status !== "playing") return null;
  const deeds = story[story.length - 1].lines.filter(
    ({ owner, struck }) => owner !== undefined && !struck,
  );
  const since = deeds.slice(deeds.findLastIndex(({ owner }) => owner === view.you) + 1);
  const shown = since.length > 0 ? since.slice(-LATEST) : deeds.slice(-1);
  return h(
    "div",
    { class: "latest" },
    shown.toReversed().map((line) => h("p", null, lineContent(view, line))),
  );
}

/** @param {Scene} scene */
function controls(scene) {
  const { view, hand, ui, turnOver } = scene;
  if (view.status === "finished") {
    const label = t(ui.boardAtEnd ? "showCount" : "showBoard");
    const button = h(
      "button",
      { type: "button", "data-do": "turn-over", onclick: turnOver },
      label,
    );
    return h("div", { class: "controls" }, h("span", { class: "decision" }, button));
  }
  const drafted = hand.draft.target || (view.phase === "action" && hand.dice.length > 0);
  const offers = hand.advice?.offers ?? {};
  const free = hand.active && !hand.draft.target;
  return h(
    "div",
    { class: "controls" },
    free && USES_OF_INFLUENCE.map((use) => use in offers && influenceButton(scene, use)),
    hand.offer && adjustments(scene, hand.offer),
    h(
      "span",
      { class: "decision" },
      drafted &&
        h(
          "button",
          {
            type: "button",
            class: "cancel",
            "data-do": "cancel",
            onclick: once(() => hand.clear()),
          },
          icon("close"),
          h("span", null, t(hand.active ? "cancel" : "close")),
        ),
      !drafted && offers.pass && targetButton(scene, "pass", icon("pass"), t("target.pass")),
      hand.active && hand.target && confirmButton(scene, hand.target),
    ),
  );
}

/** @param {Scene} scene @param {string} target @param {Child[]} label */
function targetButton({ hand, point }, target, ...label) {
  const ready =
    hand.advice?.offers[target]?.move && hand.draft.dice.length > 0 && target !== "recruit";
  return h(
    "button",
    {
      key: target,
      type: "button",
      class: { spend: USES_OF_INFLUENCE.includes(target), ready },
      "data-target": target,
      onclick: once(() => point(target)),
    },
    label,
  );
}

/** @param {Scene} scene @param {string} use */
function influenceButton(scene, use) {
  const cost = amount("influence", scene.view.influence_costs[use]);
  return targetButton(scene, use, h("span", null, t(`target.${use}`)), cost);
}

/** @param {Scene} scene @param {string} target */
function confirmButton({ hand, confirm }, target) {
  const warned = hand.offer?.warnings?.some((warning) => warning !== "moves_citizen");
  const key = `confirm.${target}${warned ? ".anyway" : ""}`;
  return h(
    "button",
    {
      key: "confirm",
      type: "button",
      class: "primary",
      "data-do": "confirm",
      // Not `disabled`, which would drop the keyboard's focus.
      "aria-disabled": !hand.offer?.move || hand.sending,
      onclick: once(confirm),
    },
    t(t.has(key) ? key : warned ? "confirm.anyway" : "confirm"),
  );
}
