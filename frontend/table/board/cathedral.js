// The cathedral: a front of bare stone, which the players' stones fill. A full column gets its roof.

import { charge, die, named } from "../../art/pieces.js";
import { cardName } from "../../cards/words.js";
import { h } from "../../lib/dom.js";
import { factsOf } from "../move/outcome.js";
import { amount, colourOf, nameOf, t } from "../words.js";
import { place } from "./place.js";

/** @import {Facts, View} from "../../types.js" */
/** @import {Scene} from "../table.js" */

const LEVELS = [1, 2, 3];
const [WIDTH, HEIGHT, GROUND] = [20, 23, 138];

/** What crowns the first three columns, from their top left corner. The others mirror them. */
const CROWNS = [
  [
    ["M0 0 20-20V0z", "lapis"],
    ["M0 0v-12l3-10 3 10V0z", "gold"],
  ],
  [
    ["M0 0v-30h20V0z", "stone"],
    ["M-1-30 10-64l11 34z", "lapis"],
    ["M6-6v-12q4-9 8 0v12z", "window"],
    ["M10-68l2.5 3-2.5 3-2.5-3z", "gold"],
  ],
  [
    ["M0 0v-26l20-20V0z", "stone"],
    ["M0-26v-6l20-20v6z", "lapis"],
    ["M20-3a13 13 0 0 1 0-26z", "gold"],
    ["M20-6a10 10 0 0 1 0-20z", "lapis"],
    ["M20-16l-4-9h4zl-9-4v8zl-4 9h4z", "vermilion"],
  ],
];

/** @param {Scene} scene */
export function cathedral(scene) {
  const { view, draft } = scene;
  const offer = draft.target === "cathedral" ? draft.offer : undefined;
  const face = () => cathedralFace(view, factsOf(offer?.facts ?? [], "built"));
  const inputs = [view.cathedral, lackingLevels(view).join(), offer];
  return place(scene, "cathedral", inputs, face, { class: "cathedral" });
}

/** @param {View} view */
const lackingLevels = (view) => (view.you === null ? [] : view.players[view.you].lacking_levels);

/** @param {View} view @param {Facts["built"][]} planned */
function cathedralFace(view, planned) {
  const columns = view.cathedral.map((_, index) => index + 1);
  return h(
    "div",
    { class: "works", "data-colour": "white" },
    h(
      "svg",
      { class: "scene", viewBox: "-13 0 146 160", preserveAspectRatio: "xMidYMax meet" },
      columns.map((column) => crown(column, view.cathedral[column - 1].length === LEVELS.length)),
      h("path", {
        class: "scaffold",
        d: "M125 138V50m6 88V62m-13 53h15m-15-23h15m-15-23h15m-8 46 6-23-6-23",
      }),
      h("path", { d: `M-4 ${GROUND}h128v21H-4z`, fill: "var(--stone-shade)" }),
      columns.map((column) => [
        LEVELS.map((level) => stone(view, column, level, planned)),
        h(
          "svg",
          { x: (column - 1) * WIDTH + 2, y: GROUND + 2.5, width: 16, height: 16 },
          die("white", column),
        ),
      ]),
      LEVELS.map((level) =>
        h(
          "text",
          {
            class: ["level", { lacking: lackingLevels(view).includes(level) }],
            x: -7,
            y: GROUND - level * HEIGHT + 15,
            "aria-hidden": "true",
          },
          "I".repeat(level),
        ),
      ),
    ),
    h("p", { class: "stone-rewards" }, stoneRewards(view.cathedral_rewards)),
    h("p", { class: "sign" }, cardName("cathedral")),
  );
}

/** @param {number} column @param {boolean} built */
function crown(column, built) {
  const mirrored = column > CROWNS.length;
  const kind = mirrored ? 2 * CROWNS.length - column : column - 1;
  const corner = `${(mirrored ? column : column - 1) * WIDTH} ${GROUND - LEVELS.length * HEIGHT}`;
  return h(
    "g",
    {
      "data-crown": column,
      class: ["crown", { unbuilt: !built }],
      transform: `translate(${corner}) scale(${mirrored ? -1 : 1} 1)`,
    },
    CROWNS[kind].map(([d, fill]) => h("path", { d, fill: `var(--${fill})` })),
  );
}

/** @param {View} view @param {number} column @param {number} level @param {Facts["built"][]} planned */
function stone(view, column, level, planned) {
  const plan = planned.find((built) => built.column === column && built.level === level);
  const owner = view.cathedral[column - 1][level - 1] ?? plan?.owner;
  const [x, y] = [(column - 1) * WIDTH, GROUND - level * HEIGHT];
  const block = `M${x} ${y}h${WIDTH}v${HEIGHT}h${-WIDTH}z`;
  const arch = `M${x + 3.5} ${y + HEIGHT}v-12q0-6 6.5-8.5 6.5 2.5 6.5 8.5v12`;
  const props = { "data-stone": `${column}:${level}` };
  if (owner === undefined) {
    return h("g", { ...props, class: "unbuilt" }, h("path", { d: block + arch }));
  }
  const colour = colourOf(view, owner);
  const label = plan ? undefined : t("stone", { name: nameOf(view, owner), column, level });
  return h(
    "g",
    { ...props, class: { planned: plan }, "data-colour": colour, ...named(label) },
    h(
      "g",
      { class: "stone" },
      h("path", { d: block, fill: "var(--colour)" }),
      h("path", { d: arch, fill: "none", stroke: "var(--on-colour)", "stroke-width": 0.6 }),
      charge(colour, y + 14, 0.95, x + WIDTH / 2),
    ),
  );
}

/** One label under each run of columns that earn the same. @param {View["cathedral_rewards"]} rewards */
export function stoneRewards(rewards) {
  const labels = rewards.map((reward) => JSON.stringify(reward));
  return [...new Set(labels)].map((label) => {
    const { vp, influence } = rewards[labels.indexOf(label)];
    const [first, last] = [labels.indexOf(label) + 1, labels.lastIndexOf(label) + 1];
    return h(
      "span",
      { class: "stone-reward", style: { flex: last - first + 1 } },
      h("i", null, `${first}–${last}${t("colon")}`),
      amount("vp", vp, `+${vp}`),
      amount("influence", influence, `+${influence}`),
    );
  });
}
