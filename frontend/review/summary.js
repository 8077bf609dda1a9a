// The review at a glance: the chart, and each player's accuracy, luck and costliest moves.

import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { figure } from "../replay/words.js";
import { lineContent } from "../table/log/log.js";
import { linesOf } from "../table/log/story.js";
import { colourOf, who } from "../table/words.js";
import { largeChart } from "./chart.js";
import { isMistake, percent, t } from "./words.js";

/** @import {Dialog} from "../lib/dialog.js" */
/** @import {Report, Review} from "./review.js" */

/** @param {Review} review @param {Dialog} dialog */
export function summary(review, dialog) {
  const { report, session } = review;
  if (!report) return [progress(review), !review.problem && h("p", { class: "soft" }, t("leave"))];
  if (report.moves.length === 0) return h("p", null, t("noMoves"));
  /** @param {() => void} action */
  const leaveFor = (action) => {
    dialog.close();
    action();
  };
  const { you, players } = session.replay;
  const seats = [...players.keys()].sort((a, b) => Number(b === you) - Number(a === you));
  return [
    largeChart(session, report, (position) => leaveFor(() => review.goTo(position))),
    h(
      "div",
      { class: "review-players" },
      seats.map((seat) => player(review, report, seat, leaveFor)),
    ),
    h("details", null, h("summary", null, t("how")), h("p", null, t("how.moves")), t("how.chart")),
    h("div", { class: "actions" }, button(t("stepThrough"), dialog.close, { class: "primary" })),
  ];
}

/** How far the work has got, or why it has stopped. @param {Review} review */
export function progress(review) {
  const { problem, done, session } = review;
  if (problem) {
    return h(
      "div",
      { class: "review-progress" },
      h("p", { class: "notice bad", role: "alert" }, problem()),
      button(t("retry"), () => review.load(), { class: "small" }),
    );
  }
  return h(
    "label",
    { class: "review-progress" },
    t("progress", { done, total: session.last }),
    h("progress", { max: session.last || 1, value: done }),
  );
}

/**
 * @param {Review} review @param {Report} report @param {number} seat
 * @param {(action: () => void) => void} leaveFor
 */
function player(review, report, seat, leaveFor) {
  const { view } = review.session;
  const own = report.moves.filter((judged) => judged.seat === seat);
  const costliest = report.costliest[seat];
  /** @param {string} name @param {string | number} value */
  const entry = (name, value) => h("div", null, h("dt", null, t(name)), h("dd", null, value));
  /** @param {number} number */
  const mistake = (number) => {
    const label = t("costly", { number, vp: figure(report.moves[number - 1].loss, 1) });
    return h(
      "li",
      null,
      h(
        "button",
        { type: "button", class: "bare", onclick: () => leaveFor(() => review.goTo(number)) },
        h("b", null, label),
        h("span", { class: "log-line" }, deed(review, number)),
      ),
      button(t("tryAgain"), () => leaveFor(() => review.tryAgain(number)), {
        class: "small",
        "aria-label": t("tryAgain.move", { number }),
      }),
    );
  };
  return h(
    "section",
    { class: "review-player", "data-colour": colourOf(view, seat) },
    h("h3", null, who(view, seat)),
    h(
      "dl",
      null,
      entry("accuracy", own.length > 0 ? figure(report.accuracy[seat], 0) : "–"),
      entry("mistakes", own.filter(isMistake).length),
      entry("luck", percent(report.luck[seat], "exceptZero")),
    ),
    costliest.length > 0
      ? h("ol", { "aria-label": t("costliest") }, costliest.map(mistake))
      : h("p", { class: "soft" }, t("flawless")),
  );
}

/** A move as the log tells it. @param {Review} review @param {number} number */
export function deed({ session }, number) {
  const { seat, facts } = session.replay.moves[number - 1];
  const [line] = linesOf({ seq: number, seat, facts });
  return line && lineContent(session.viewAt(number), line);
}
