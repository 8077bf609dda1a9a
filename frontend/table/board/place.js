// A place of the board that can be pointed at. It lights up when the advice has a move for it.
// All that a tap changes lies over the face, so that the face is neither styled nor painted again.

import { icon } from "../../art/icons.js";
import { shield } from "../../art/pieces.js";
import { h, memo } from "../../lib/dom.js";
import { shortOutcome, spokenOutcome, words } from "../move/outcome.js";
import { colourOf, nameOf, t, targetName } from "../words.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Owner, View} from "../../types.js" */
/** @import {Scene} from "../table.js" */

/** Whether there are dice in hand, and advice to go with them. @param {Scene} scene */
const hasGroup = ({ draft }) => draft.dice.length > 0 && Boolean(draft.advice?.dice.length);

/** The target's offer, if it can take what is in hand. @param {Scene} scene @param {string} target */
export function litOffer(scene, target) {
  if (scene.view.phase === "action" && !hasGroup(scene)) return undefined;
  const offer = scene.draft.advice?.offers[target];
  return offer?.move && offer;
}

/** For a card that counts in a building of your choice: whether this one is chosen, if it may be.
 * @param {Scene} scene @param {string} target */
function choiceState({ draft }, target) {
  const { choices = [], move } = draft.offer ?? {};
  const [kind, name] = target.split(":");
  if (kind !== "building" || !choices.some((choice) => choice === name)) return null;
  return (draft.picks.choice ?? move?.choice ?? choices[0]) === name;
}

/**
 * @param {Scene} scene
 * @param {string} target
 * @param {unknown[]} inputs what the face shows, so that it is drawn again only when that changes
 * @param {() => Child} face
 * @param {{shut?: boolean, class?: unknown}} [look] a shut place has buttons of its own inside
 */
export function place(scene, target, inputs, face, look = {}) {
  const { view, draft, marks, point, wording } = scene;
  const counted = choiceState(scene, target);
  const isChoice = counted !== null;
  const offer = isChoice ? undefined : litOffer(scene, target);
  const chosen = counted ?? draft.target === target;
  const lit = Boolean(offer) || isChoice;
  const passedOver = !lit && !chosen && view.phase === "action" && hasGroup(scene);
  const movers = marks.get(target) ?? [];
  const spoken = scene.previewOnly && !draft.picks.target ? undefined : offer;
  const label = () => [
    isChoice ? `${t("adjust.choice")} ${targetName(view, target)}` : targetName(view, target),
    spoken && spokenOutcome(view, spoken),
    ...movers.map((owner) => t("lastMoveOf", { name: nameOf(view, owner) })),
  ];
  const choose = () => draft.adjust({ choice: /** @type {"palace"} */ (target.split(":")[1]) });
  const props = {
    key: target,
    class: ["place", look.class, { chosen }],
    "data-place": target,
  };
  const state = [wording, offer, spoken, counted, chosen, passedOver, movers.join(), look.shut];
  return memo("div", props, [...state, ...inputs], () => [
    memo("div", { key: "face", class: "place-face" }, [wording, ...inputs], face),
    !look.shut &&
      h("button", {
        key: "button",
        type: "button",
        class: ["bare place-button", { lit, "passed-over": passedOver }],
        "data-target": target,
        "aria-label": label().filter(Boolean).join(". "),
        "aria-pressed": chosen,
        tabindex: passedOver ? -1 : null,
        onclick: isChoice ? choose : () => point(target),
      }),
    movers.length > 0 && lastMove(view, movers),
    (offer || isChoice) &&
      h(
        "div",
        {
          key: "outcome",
          class: "outcome",
          "aria-hidden": "true",
          "data-lead": offer && words("net"),
        },
        offer ? shortOutcome(view, offer) : [counted && icon("check"), t("countHere")],
      ),
  ]);
}

/** @param {View} view @param {Owner[]} movers */
const lastMove = (view, movers) =>
  h(
    "span",
    { key: "last", class: "last-move", "aria-hidden": "true" },
    icon("arrow"),
    movers.map((owner) => shield(colourOf(view, owner))),
    movers.length === 1 && h("bdi", null, nameOf(view, movers[0])),
  );
