// The three buildings with their citizens, and the fields.

import { icon } from "../../art/icons.js";
import { citizen, coin, die, shield } from "../../art/pieces.js";
import { building as picture, roof } from "../../art/scenes.js";
import { cardName } from "../../cards/words.js";
import { h, memo } from "../../lib/dom.js";
import { listOf } from "../../lib/i18n.js";
import { factsOf } from "../move/outcome.js";
import { amount, colourOf, dieName, nameOf, signed, spaceName, t } from "../words.js";
import { citizenAt, originsAt } from "./citizens.js";
import { place } from "./place.js";

/** @import {BuildingName, View} from "../../types.js" */
/** @import {Scene} from "../table.js" */

/** @param {Scene} scene @param {BuildingName} name */
export function building(scene, name) {
  const { view, draft } = scene;
  const target = `building:${name}`;
  const shut = view.phase === "placement";
  const pointing = shut || draft.target === target ? [draft.target, draft.advice] : [];
  const movable = originsAt(scene, name);
  const inputs = [view.buildings[name], movable, ...pointing];
  return place(scene, target, inputs, () => buildingFace(scene, name), {
    shut,
    class: movable ? "building picking" : "building",
  });
}

/** @param {Scene} scene @param {BuildingName} name */
function buildingFace(scene, name) {
  const { view } = scene;
  const { colour, wage, rows } = view.plans[name];
  const width = view.buildings[name].spaces.length / rows.length;
  return h(
    "div",
    { class: "house", "data-colour": colour },
    memo("div", { class: "house-picture" }, [name], () => [picture(name), roof(name)]),
    h("p", { class: "sign" }, cardName(name)),
    h(
      "div",
      { class: `rows rows-${rows.length}` },
      rows.map((values, row) =>
        h(
          "div",
          { class: "citizens-row" },
          memo(
            "span",
            {
              class: "row-dice",
              role: "img",
              "aria-label": listOf(values.map((value) => dieName({ colour, value }))),
              "data-values": values.join("·"),
            },
            [values],
            () => values.map((value) => die(colour, value)),
          ),
          Array.from({ length: width }, (_, index) => space(scene, name, row * width + index)),
        ),
      ),
    ),
    h(
      "p",
      { class: "wage" },
      t.nodes("wage", { wage: amount("deniers", wage, signed(-wage)) }),
      protection(view, name),
    ),
    h(
      "span",
      { class: "expelled" },
      view.buildings[name].expelled.map((owner) =>
        citizenAt(
          scene,
          owner,
          { from: "expelled", building: name },
          t("expelled", { name: nameOf(view, owner) }),
        ),
      ),
    ),
  );
}

/** @param {Scene} scene @param {BuildingName} name @param {number} index */
function space(scene, name, index) {
  const { view, draft, point } = scene;
  const owner = view.buildings[name].spaces[index];
  const target = `space:${name}:${index}`;
  const chosen = draft.target === target;
  const previewed = draft.target === `building:${name}` ? (draft.offer?.facts ?? []) : [];
  const entry = factsOf(previewed, "entered").some(({ space }) => space === index);
  return h(
    "span",
    { class: ["space", { entry }], "data-space": target },
    owner !== null &&
      citizenAt(
        scene,
        owner,
        { from: "building", building: name, space: index },
        nameOf(view, owner),
      ),
    draft.advice?.offers[target]?.move &&
      h(
        "button",
        {
          type: "button",
          class: ["bare space-button lit", { chosen }],
          "data-target": target,
          "aria-label": spaceName(view, name, index),
          "aria-pressed": chosen,
          onclick: () => point(target),
        },
        chosen && citizen(colourOf(view, view.you ?? 0)),
      ),
  );
}

/** Who is safe for the round. @param {View} view @param {BuildingName} name */
function protection(view, name) {
  const safe = view.buildings[name].protected;
  const label = t("protected", { names: listOf(safe.map((owner) => nameOf(view, owner))) });
  return (
    safe.length > 0 &&
    h(
      "span",
      { class: "protected", role: "img", "aria-label": label, title: label },
      icon("lock"),
      safe.map((owner) => shield(colourOf(view, owner))),
    )
  );
}

export const farmFace = () =>
  h(
    "div",
    { class: "fields", "data-colour": "yellow" },
    picture("farm"),
    h(
      "p",
      { class: "sign" },
      cardName("farm"),
      h("small", null, die("yellow", 0), t("halved"), coin(t("unit.deniers", { n: 2 }))),
    ),
  );
