// The scenery that the places stand on. None of it changes during a game, or means anything.

import { drawing, scene } from "../../art/scenes.js";
import { h } from "../../lib/dom.js";

/** @param {string} id @param {number} x @param {number} y @param {number} scale @param {string} [roof] */
const stand = (id, x, y, scale, roof) =>
  h(
    "g",
    { transform: `translate(${x} ${y}) scale(${scale})`, fill: roof && `var(--${roof})` },
    drawing("town", id),
  );

/** @param {string} d @param {string} fill @param {Record<string, unknown>} [more] */
const shape = (d, fill, more) => h("path", { d, fill: `var(--${fill})`, ...more });

/** The hills beyond the walls, where the threats gather. */
export const countryside = () =>
  scene(
    { class: "countryside", viewBox: "0 0 1400 140", preserveAspectRatio: "xMaxYMax slice" },
    h("circle", { cx: 1250, cy: 36, r: 17, fill: "var(--sun)" }),
    shape("M-5 70q150-50 330-10t380-6 360 4 340-8v95H-5z", "hill-far"),
    stand("windmill", 1335, 72, 0.95),
    [560, 590, 840, 1010, 1040].map((x) => stand("tree", x, 66, 0.8)),
    shape("M-5 100q200-36 420-6t480-6 510 2v55H-5z", "hill"),
    [690, 930, 1130].map((x, n) => stand("tent", x, 118, 1.1, n % 2 ? "murrey" : "vermilion")),
    [480, 770, 1075, 1215, 1375].map((x) => stand("tree", x, 116, 1.2)),
    stand("vines", 1262, 122, 0.9),
  );

/** The town wall, with its gate in the middle. It is longer than any screen. */
export const wall = () =>
  scene(
    { class: "wall", viewBox: "-2400 0 4800 32" },
    shape(`M-2400 31V12${"h8v5h8v-5".repeat(300)}V31z`, "stone"),
    shape("M-2400 27h4800v4h-4800z", "stone-shade", { stroke: "none" }),
    h("path", { d: "M-2400 22h4800", "stroke-width": 0.6, "stroke-dasharray": "15 8 7 11" }),
    Array.from({ length: 16 }, (_, n) =>
      shape(`M${n * 210 - 2324} 32V12h-3V3h6v4h5V3h6v4h5V3h6v9h-3v20zm11-8v-7`, "stone"),
    ).filter((_, n) => n !== 11),
    shape("M-24 32V10h-3V1h7v4h5V1h7v4h5V1h6v4h5V1h7v4h5V1h7v9h-3v22z", "stone"),
    shape("M-11 32v-9c0-15 22-15 22 0v9z", "window"),
    h("path", { d: "M-6 14v10m6-12v12m6-10v10M-10 20h20", stroke: "var(--wood)" }),
  );

/** Houses on the plot where an activity will open. @param {number} level */
export const plot = (level) =>
  scene(
    { viewBox: "0 0 80 70", preserveAspectRatio: "xMidYMax meet" },
    stand("tree", level % 2 ? 16 : 64, 62, 1.15),
    stand(level === 2 ? "hall" : "house", level % 2 ? 48 : 32, 68, 1, "colour"),
  );

/** A district's row of houses, under roofs of its colour. */
export const terrace = () =>
  scene(
    { class: "terrace", viewBox: "0 0 720 24", preserveAspectRatio: "xMidYMin slice" },
    shape(`M0 25${"V13h22v12V9h18v16V14h32v11".repeat(10)}z`, "stone"),
    shape(`M0 14${"l11-11 11 11zm21-4 10-9 10 9zm18 5 5-8h24l5 8zm33-1".repeat(10)}`, "colour"),
    shape(`M9 17${"h4v5h-4zm20-3h4v5h-4zm18 4h4v4h-4zm13 0h4v4h-4zm21-1".repeat(10)}`, "window", {
      stroke: "none",
    }),
  );

export const well = () =>
  scene({ class: "well", viewBox: "-22 -54 44 58" }, drawing("town", "well"));
