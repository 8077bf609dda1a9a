// The action panel: the prompt, the move in hand with its price and outcome, and the buttons that make it.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { latest } from "../log/log.js";
import { amount, t } from "../words.js";
import { adjustments } from "./adjustments.js";
import { listButton, netNote } from "./place-list.js";
import { preview } from "./preview.js";
import { prompt } from "./prompt.js";
import { tip } from "./tips.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Scene} from "../table.js" */

const USES_OF_INFLUENCE = ["reroll", "flip", "recruit"];

/**
 * One button often takes another's place, and must not get the second half of a double click.
 * @param {() => void} action
 */
const once = (action) => (/** @type {MouseEvent} */ event) => event.detail < 2 && action();

/** @param {Scene} scene @param {Child} beside what stands beside the prompt @param {Child} note why a hint was given */
export function actionPanel(scene, beside, note) {
  const { draft } = scene;
  return h(
    "section",
    {
      class: [
        "action-panel",
        { mine: draft.active, ready: draft.picks.target && draft.offer?.move },
      ],
      "aria-label": t("actionPanel"),
    },
    h(
      "div",
      { class: "action-panel-head" },
      h("p", { class: "prompt", tabindex: -1 }, prompt(scene)),
      h("div", { class: "beside-prompt" }, beside),
    ),
    h(
      "div",
      { class: "action-panel-body", tabindex: 0, role: "group", "aria-label": t("details") },
      note,
      preview(scene),
      !draft.target && draft.dice.length === 0 && latest(scene),
      draft.active &&
        !draft.picks.target &&
        ((!draft.session.guided && tip(scene)) || netNote(scene)),
    ),
    controls(scene),
  );
}

/** @param {Scene} scene */
function controls(scene) {
  const { view, draft, ui, turnOver } = scene;
  if (view.status === "finished") {
    const label = t(ui.boardAtEnd ? "showCount" : "showBoard");
    const button = h(
      "button",
      { type: "button", "data-do": "turn-over", onclick: turnOver },
      label,
    );
    return h("div", { class: "controls" }, h("span", { class: "decision" }, button));
  }
  const drafted = draft.picks.target || (view.phase === "action" && draft.dice.length > 0);
  const offers = draft.advice?.offers ?? {};
  const free = draft.active && !draft.picks.target;
  return h(
    "div",
    { class: "controls" },
    free && draft.advice?.means?.map((use) => use !== "buy" && influenceButton(scene, use)),
    draft.offer && adjustments(scene, draft.offer),
    h(
      "span",
      { class: "decision" },
      free && listButton(scene),
      drafted &&
        h(
          "button",
          {
            type: "button",
            class: "cancel",
            "data-do": "cancel",
            onclick: once(() => draft.clear()),
          },
          icon("close"),
          h("span", null, t(draft.active ? "cancel" : "close")),
        ),
      !drafted && offers.pass && targetButton(scene, "pass", icon("pass"), t("target.pass")),
      draft.active && draft.target && confirmButton(scene, draft.target),
    ),
  );
}

/** @param {Scene} scene @param {string} target @param {Child[]} label */
function targetButton({ draft, point }, target, ...label) {
  const ready =
    draft.advice?.offers[target]?.move && draft.picks.dice.length > 0 && target !== "recruit";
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
function confirmButton({ draft, confirm }, target) {
  const warned = draft.offer?.warnings?.some((warning) => warning !== "moves_citizen");
  const key = `confirm.${target}${warned ? ".anyway" : ""}`;
  return h(
    "button",
    {
      key: "confirm",
      type: "button",
      class: "primary",
      "data-do": "confirm",
      // Not `disabled`, which would drop the keyboard's focus.
      "aria-disabled": !draft.offer?.move || draft.sending,
      onclick: once(confirm),
    },
    t(t.has(key) ? key : warned ? "confirm.anyway" : "confirm"),
  );
}
