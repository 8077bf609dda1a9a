// A citizen on the board. While a move needs one, each that may go is a button.

import { citizen } from "../../art/pieces.js";
import { h } from "../../lib/dom.js";
import { colourOf, originName, t } from "../words.js";

/** @import {Origin, Owner} from "../../types.js" */
/** @import {Scene} from "../table.js" */

/** @param {Origin} origin */
export const originKey = (origin) => Object.values(origin).join(":");

/** Where the move in hand takes its citizen from. @param {Scene} scene */
export const chosenOrigin = ({ draft }) =>
  originKey(draft.picks.origin ?? draft.offer?.move?.origin ?? { from: "supply" });

/**
 * A text that changes with the citizens who may leave a building or an activity. Empty if none may.
 * @param {Scene} scene @param {string} name
 */
export function originsAt(scene, name) {
  if (scene.origins.length === 0) return "";
  const keys = scene.origins.map(originKey);
  const chosen = chosenOrigin(scene);
  const here = keys.filter((key) => key.split(":")[1] === name);
  return here.map((key) => (key === chosen ? `${key}!` : key)).join();
}

/** @param {Scene} scene @param {Owner} owner @param {Origin} origin @param {string} label */
export function citizenAt(scene, owner, origin, label) {
  const { view, draft } = scene;
  const key = originKey(origin);
  const colour = colourOf(view, owner);
  const offered = owner === view.you && scene.origins.find((o) => originKey(o) === key);
  if (!offered) return citizen(colour, label);
  return h(
    "button",
    {
      type: "button",
      class: "bare citizen-button",
      "data-origin": key,
      "aria-label": t("takeCitizen", { from: originName(view, origin) }),
      "aria-pressed": chosenOrigin(scene) === key,
      // The keyboard has the same choice beside Confirm.
      tabindex: -1,
      onclick: () => draft.adjust({ origin: offered }),
    },
    citizen(colour),
  );
}
