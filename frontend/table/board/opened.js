// Where tiles are small, the chosen place opens in full, over a part of the town that it does not need.

import { icon } from "../../art/icons.js";
import { building as picture } from "../../art/scenes.js";
import { cardName } from "../../cards/words.js";
import { h, memo } from "../../lib/dom.js";
import { amount, signed, t } from "../words.js";
import { stoneRewards } from "./cathedral.js";
import { activityCard, eventCard } from "./town.js";

/** @import {BuildingName} from "../../types.js" */
/** @import {Scene} from "../table.js" */

/** @param {string | null | undefined} target */
export const isPlace = (target) => /^(activity|building|event|cathedral|farm)\b/.test(target ?? "");

/** @param {Scene} scene @param {string} target @param {() => void} fold */
export function opened(scene, target, fold) {
  const { view, wording } = scene;
  return memo(
    "div",
    { key: "opened", class: ["opened", { low: target.startsWith("event") }], onclick: fold },
    [wording, target, view],
    () => [
      face(scene, target),
      h("button", { type: "button", class: "bare", "data-do": "fold" }, icon("close", t("fold"))),
    ],
  );
}

/** @param {Scene} scene @param {string} target */
function face(scene, target) {
  const { view } = scene;
  const [kind, id = kind] = target.split(":");
  if (kind === "activity") return activityCard(scene, id, "full");
  const event = view.events.find((event) => event.id === id);
  if (event) return eventCard(view, event, "full");
  const plan = view.plans[/** @type {BuildingName} */ (id)];
  const colour = plan?.colour ?? (kind === "farm" ? "yellow" : "white");
  const terms = plan
    ? t.nodes("wage", { wage: amount("deniers", plan.wage, signed(-plan.wage)) })
    : kind === "cathedral" && stoneRewards(view.cathedral_rewards);
  return h(
    "div",
    { class: "card", "data-colour": colour },
    h(
      "div",
      { class: "card-leaf" },
      h("p", { class: "card-head" }, h("span", { class: "card-name" }, cardName(id))),
      h("div", { class: "card-picture" }, picture(id)),
      h("p", { class: "card-effect" }, t(`about.${kind}`)),
      terms && h("p", { class: "card-foot" }, terms),
    ),
  );
}
