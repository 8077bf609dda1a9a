// The three buildings with their citizens, and the cathedral with its cubes.

import { icon } from "../../art/icons.js";
import { citizen, cube, die, shield } from "../../art/pieces.js";
import { building as picture } from "../../art/scenes.js";
import { cardName } from "../../cards/words.js";
import { h } from "../../lib/dom.js";
import { listOf } from "../../lib/i18n.js";
import { factsOf } from "../move/outcome.js";
import { amount, colourOf, dieName, nameOf, signed, spaceName, t } from "../words.js";
import { place } from "./place.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {BuildingName, View} from "../../types.js" */
/** @import {Scene} from "../table.js" */

const CATHEDRAL_LEVELS = [3, 2, 1];

/** The frame of a place printed on the board. @param {string} colour @param {Child} head @param {Child[]} body */
export const plaque = (colour, head, ...body) =>
  h(
    "div",
    { class: "plaque", "data-colour": colour },
    h("div", { class: "plaque-head" }, head),
    h("div", { class: "plaque-body" }, body),
  );

/** @param {Scene} scene @param {BuildingName} name */
export function building(scene, name) {
  const { view, draft } = scene;
  const target = `building:${name}`;
  const { colour, wage, rows } = view.plans[name];
  const width = view.buildings[name].spaces.length / rows.length;
  const face = () =>
    plaque(
      colour,
      [
        cardName(name),
        h(
          "span",
          { class: "plaque-note" },
          t.nodes("wage", { wage: amount("deniers", wage, signed(-wage)) }),
        ),
      ],
      h("div", { class: "plaque-picture" }, picture(name), fallen(view, name)),
      h(
        "div",
        { class: `rows rows-${rows.length}` },
        rows.map((values, row) =>
          h(
            "div",
            { class: "citizens-row" },
            h(
              "span",
              { class: "row-dice" },
              values.map((value) => die(colour, value, dieName({ colour, value }))),
            ),
            Array.from({ length: width }, (_, index) => space(scene, name, row * width + index)),
          ),
        ),
      ),
    );
  const shut = view.phase === "placement";
  const pointing = shut || draft.target === target ? [draft.target, draft.advice] : [];
  return place(scene, target, [view.buildings[name], ...pointing], face, {
    shut,
    class: "building",
  });
}

/** @param {Scene} scene @param {BuildingName} name @param {number} index */
function space({ view, draft, point }, name, index) {
  const owner = view.buildings[name].spaces[index];
  const target = `space:${name}:${index}`;
  const chosen = draft.target === target;
  const previewed = draft.target === `building:${name}` ? (draft.offer?.facts ?? []) : [];
  const entry = factsOf(previewed, "entered").some(({ space }) => space === index);
  return h(
    "span",
    { class: ["space", { entry }], "data-space": target },
    owner !== null && citizen(colourOf(view, owner), nameOf(view, owner)),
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

/** Who lies expelled, and who is safe for the round. @param {View} view @param {BuildingName} name */
function fallen(view, name) {
  const { expelled, protected: safe } = view.buildings[name];
  const protection = t("protected", { names: listOf(safe.map((owner) => nameOf(view, owner))) });
  return [
    h(
      "span",
      { class: "expelled" },
      expelled.map((owner) =>
        citizen(colourOf(view, owner), t("expelled", { name: nameOf(view, owner) })),
      ),
    ),
    safe.length > 0 &&
      h(
        "span",
        { class: "protected", role: "img", "aria-label": protection, title: protection },
        icon("lock"),
        safe.map((owner) => shield(colourOf(view, owner))),
      ),
  ];
}

/** @param {Scene} scene */
export function cathedral(scene) {
  const { view, draft } = scene;
  const offer = draft.target === "cathedral" ? draft.offer : undefined;
  const planned = factsOf(offer?.facts ?? [], "built");
  const lacking = view.you === null ? [] : view.players[view.you].lacking_levels;
  /** @param {number} column @param {number} level */
  const stone = (column, level) => {
    const owner = view.cathedral[column - 1][level - 1];
    const plan = planned.find((built) => built.column === column && built.level === level);
    return h(
      "span",
      { class: ["stone", plan && "planned"], "data-stone": `${column}:${level}` },
      owner !== undefined &&
        cube(colourOf(view, owner), t("stone", { name: nameOf(view, owner), column, level })),
      plan && cube(colourOf(view, plan.owner)),
    );
  };
  const columns = view.cathedral.map((_, index) => index + 1);
  const face = () =>
    plaque(
      "white",
      cardName("cathedral"),
      h("div", { class: "plaque-picture" }, picture("cathedral")),
      h(
        "div",
        { class: "stones" },
        CATHEDRAL_LEVELS.map((level) => [
          h(
            "span",
            { class: ["level", lacking.includes(level) && "lacking"], "aria-hidden": "true" },
            "I".repeat(level),
          ),
          columns.map((column) => stone(column, level)),
        ]),
        h("span"),
        columns.map((column) => h("span", { class: "column" }, die("white", column))),
        h("span"),
        stoneRewards(view.cathedral_rewards),
      ),
    );
  return place(scene, "cathedral", [view.cathedral, lacking.join(), offer], face, {
    class: "cathedral",
  });
}

/** One label under each run of columns that earn the same. @param {Scene["view"]["cathedral_rewards"]} rewards */
function stoneRewards(rewards) {
  const labels = rewards.map((reward) => JSON.stringify(reward));
  return [...new Set(labels)].map((label) => {
    const { vp, influence } = rewards[labels.indexOf(label)];
    const columns = labels.filter((other) => other === label).length;
    return h(
      "span",
      { class: "stone-reward", style: { "grid-column": `span ${columns}` } },
      amount("vp", vp, `+${vp}`),
      amount("influence", influence, `+${influence}`),
    );
  });
}
