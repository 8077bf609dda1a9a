// A place of the board that can be pointed at. It lights up when the advice has a move for it.

import { icon } from "../../art/icons.js";
import { shield } from "../../art/pieces.js";
import { h, memo } from "../../lib/dom.js";
import { shortOutcome, spokenOutcome } from "../move/outcome.js";
import { colourOf, nameOf, t, targetName } from "../words.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Owner, View} from "../../types.js" */
/** @import {Scene} from "../table.js" */

/** Whether there are dice in hand, and advice to go with them. @param {Scene} scene */
const hasGroup = ({ draft }) => draft.dice.length > 0 && Boolean(draft.advice?.dice.length);

/** The targets that can take what is in hand. @param {Scene} scene */
export function litTargets(scene) {
  const { view, draft } = scene;
  if (view.phase === "action" && !hasGroup(scene)) return [];
  const offers = Object.entries(draft.advice?.offers ?? {});
  return offers.filter(([, offer]) => offer.move).map(([target]) => target);
}

/**
 * @param {Scene} scene
 * @param {string} target
 * @param {unknown[]} inputs what the face shows, so that it is drawn again only when that changes
 * @param {() => Child} face
 * @param {{shut?: boolean, class?: string}} [look] a shut place has buttons of its own inside
 */
export function place(scene, target, inputs, face, look = {}) {
  const { view, draft, marks, point, wording } = scene;
  const lit = litTargets(scene).includes(target);
  const offer = lit ? draft.advice?.offers[target] : undefined;
  const chosen = draft.target === target;
  const passedOver = !lit && !chosen && view.phase === "action" && hasGroup(scene);
  const movers = marks.get(target) ?? [];
  const label = () => [
    targetName(view, target),
    offer && spokenOutcome(view, offer),
    ...movers.map((owner) => t("lastMoveOf", { name: nameOf(view, owner) })),
  ];
  const props = {
    key: target,
    class: ["place", look.class, { lit, chosen, "passed-over": passedOver }],
    "data-place": target,
  };
  const state = [wording, lit, offer, chosen, passedOver, movers.join(), look.shut];
  return memo("div", props, [...state, ...inputs], () => [
    memo("div", { class: "place-face" }, [wording, ...inputs], face),
    offer && h("div", { class: "outcome", "aria-hidden": "true" }, shortOutcome(view, offer)),
    movers.length > 0 && lastMove(view, movers),
    !look.shut &&
      h("button", {
        type: "button",
        class: "bare place-button",
        "data-target": target,
        "aria-label": label().filter(Boolean).join(". "),
        "aria-pressed": chosen,
        tabindex: passedOver ? -1 : null,
        onclick: () => point(target),
      }),
  ]);
}

/** @param {View} view @param {Owner[]} movers */
const lastMove = (view, movers) =>
  h(
    "span",
    { class: "last-move", "aria-hidden": "true" },
    icon("arrow"),
    movers.map((owner) => shield(colourOf(view, owner))),
    movers.length === 1 && h("bdi", null, nameOf(view, movers[0])),
  );
