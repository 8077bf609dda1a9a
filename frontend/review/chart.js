// Each side's chance of winning, move by move, as bands that fill the height together.

import { icon } from "../art/icons.js";
import { shield } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { colourOf, contenders, nameOf } from "../table/words.js";
import { chancesAt, edge, edgeOf, luckiest } from "./curves.js";
import { isMistake, percent, t } from "./words.js";

/** @import {ReplaySession} from "../replay/session.js" */
/** @import {Report} from "./review.js" */

/** A smaller swing gets its step in the line, and no die above it. */
const NOTABLE_LUCK = 0.05;

/** To lie under the replay's slider. @param {ReplaySession} session @param {Report} report */
export function smallChart(session, report) {
  return h(
    "div",
    { class: "chances", "aria-hidden": "true" },
    bands(session, report),
    mistakes(session, report),
    h("span", { class: "chances-cursor", style: along(session, session.position) }),
  );
}

/** @param {ReplaySession} session @param {Report} report @param {(position: number) => void} goTo */
export function largeChart(session, report, goTo) {
  const { view, last, roundStarts } = session;
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    goTo(Math.round(((event.clientX - box.left) / box.width) * last));
  };
  const arms = contenders(view).map((owner, side) => {
    const depth = edgeOf(report.first_chances, side) - report.first_chances[side] / 2;
    return h("span", { class: "arms", style: { "--depth": depth } }, shield(colourOf(view, owner)));
  });
  const dice = report.moves.map((judged, index) => {
    const luck = luckiest(judged);
    if (!luck || luck.gain < NOTABLE_LUCK) return null;
    const colour = colourOf(view, contenders(view)[luck.side]);
    const props = { class: "roll", "data-colour": colour, style: along(session, index + 1) };
    return h("span", props, icon("dice"));
  });
  const rounds = roundStarts.map((start) => {
    const { round } = session.viewAt(start);
    return round > 0 && h("span", { class: "round-mark", style: along(session, start) }, round);
  });
  return h(
    "figure",
    { class: "review-chart" },
    h("figcaption", null, h("b", null, t("chart")), " ", h("span", { class: "soft" }, t("tap"))),
    h(
      "div",
      { class: "chances", role: "img", "aria-label": inWords(session, report), onclick },
      bands(session, report),
      arms,
      rounds,
      dice,
      mistakes(session, report),
    ),
    h(
      "p",
      { class: "chances-key soft" },
      h("span", null, h("span", { class: "slip" }), t("key.mistake")),
      h("span", null, h("span", { class: "step" }), icon("dice"), t("key.luck")),
    ),
  );
}

/** @param {ReplaySession} session @param {number} position */
const along = ({ last }, position) => ({ "--at": last && position / last });

/** @param {ReplaySession} session @param {Report} report */
function bands({ view, last }, report) {
  const sides = contenders(view);
  const edges = sides.map((_, side) => edge(report, side).join(" "));
  const steps = report.moves.flatMap(({ chances, before_rolls }, index) =>
    before_rolls
      ? sides.map((_, n) => `M${index + 1} ${edgeOf(before_rolls, n)}V${edgeOf(chances, n)}`)
      : [],
  );
  return h(
    "svg",
    { class: "bands", viewBox: `0 0 ${last || 1} 1`, preserveAspectRatio: "none" },
    // Each reaches up to the top, and the earlier sides' are painted over it.
    sides
      .map((owner, side) =>
        h("polygon", {
          "data-colour": colourOf(view, owner),
          points: `0,0 ${edges[side]} ${last},0`,
        }),
      )
      .reverse(),
    h("path", { class: "even", d: `M0 0.5H${last}` }),
    edges.slice(0, -1).map((points) => h("polyline", { points })),
    h("path", { class: "steps", d: steps.join("") }),
  );
}

/** On the edge of the band of whoever made them. @param {ReplaySession} session @param {Report} report */
function mistakes(session, { moves }) {
  return moves.map((judged, index) => {
    if (!isMistake(judged)) return null;
    const chances = judged.before_rolls ?? judged.chances;
    const depth = edgeOf(chances, Math.min(judged.seat, chances.length - 2));
    return h("span", {
      class: ["slip", judged.verdict],
      "data-colour": colourOf(session.view, judged.seat),
      style: { ...along(session, index + 1), "--depth": depth },
    });
  });
}

/** The chances at the start of each round. @param {ReplaySession} session @param {Report} report */
function inWords(session, report) {
  const { view, roundStarts, last } = session;
  const sides = (/** @type {number} */ position) =>
    contenders(view)
      .map((owner, side) => `${nameOf(view, owner)} ${percent(chancesAt(report, position)[side])}`)
      .join(", ");
  const stops = new Set([...roundStarts, last]);
  return [...stops]
    .map((position) => t("chart.at", { position, sides: sides(position) }))
    .join(" ");
}
