// The places that take the dice in hand, as a list to read.

import { h } from "../../lib/dom.js";
import { isPlace } from "../board/opened.js";
import { litOffer } from "../board/place.js";
import { t, targetName } from "../words.js";
import { fullOutcome, netOutcome, words } from "./outcome.js";

/** @import {Scene} from "../table.js" */

/** @param {Scene} scene */
const litPlaces = (scene) =>
  Object.entries(scene.draft.advice?.offers ?? {}).filter(
    ([target]) => isPlace(target) && litOffer(scene, target),
  );

/** Without it, a figure that differs from the card's own looks like a mistake. @param {Scene} scene */
export const netNote = (scene) =>
  scene.view.phase === "action" &&
  litPlaces(scene).length > 0 &&
  h("p", { class: "net-note soft" }, words("net.note"));

/** @param {Scene} scene */
export function listButton(scene) {
  const n = scene.view.phase === "action" ? litPlaces(scene).length : 0;
  return (
    n > 0 &&
    h(
      "button",
      {
        key: "list",
        type: "button",
        "data-do": "list",
        "aria-expanded": scene.ui.sheet === "list",
        onclick: () => scene.open("list"),
      },
      t("list.open"),
      h("b", { class: "lit-count" }, n),
      h("span", { class: "visually-hidden" }, t("litPlaces", { n })),
    )
  );
}

/** @param {Scene} scene */
export function placeList(scene) {
  const { view, point } = scene;
  const items = litPlaces(scene).map(([target, offer]) =>
    h(
      "li",
      { key: target },
      h(
        "button",
        { type: "button", class: "bare", onclick: () => point(target) },
        h("b", { class: "offer-name" }, targetName(view, target)),
        " ",
        fullOutcome(view, offer.facts ?? []),
        h("b", { class: "list-net" }, netOutcome(offer)),
      ),
    ),
  );
  return h(
    "div",
    { key: "list", class: "place-list" },
    h("h2", null, t("list")),
    items.length > 0 ? h("ul", null, items) : h("p", null, t("prompt.nowhere")),
  );
}
