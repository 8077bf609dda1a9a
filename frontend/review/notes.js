// What the review says in the table's action panel: of the move just made, or of another try.

import { icon } from "../art/icons.js";
import { reasonFor } from "../hint/reason.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { figure } from "../replay/words.js";
import { contenders, who } from "../table/words.js";
import { chancesAt, luckiest } from "./curves.js";
import { openPractice } from "./practice.js";
import { deed, progress } from "./summary.js";
import { chanceInWords, isMistake, percent, t } from "./words.js";

/** @import {Report, Review, Trial} from "./review.js" */

/** Less would be shown as 0%. */
const LEAST_LUCK = 0.005;
/** In VP. */
const CLEAR_GAIN = 1;

/** @param {string} name @param {() => unknown} action @param {object} [props] */
const small = (name, action, props) =>
  button(t(name), action, { key: name, class: "small", ...props });

/** @param {Review} review */
export function moveNote(review) {
  const { report, session } = review;
  const { position, last, replay } = session;
  const judged = report?.moves[position - 1];
  const isCounted = position === last && replay.result?.lines.length;
  return h(
    "div",
    { class: "review-note" },
    h(
      "div",
      { role: report && "status" },
      !report && progress(review),
      judged && verdict(review, judged),
      judged && h("p", { class: "log-line review-deed" }, deed(review, position)),
      report && odds(review, report),
    ),
    h(
      "div",
      { class: "review-choices" },
      judged &&
        isMistake(judged) && [
          small("better", () => review.showBest(position)),
          small("tryAgain", () => review.tryAgain(position)),
        ],
      judged?.verdict === "good" && small("computers", () => review.showBest(position)),
      review.id && !isCounted && small("playFromHere", () => openPractice(review)),
    ),
  );
}

/** @param {Review} review @param {Report["moves"][number]} judged */
function verdict({ session }, { seat, verdict: name, loss }) {
  return h(
    "p",
    { class: "review-verdict", "data-verdict": name },
    who(session.view, seat),
    " ",
    h("b", null, t(`verdict.${name}`)),
    isMistake({ verdict: name }) && [" ", t("cost", { vp: figure(loss, 1) })],
  );
}

/** @param {Review} review @param {Report} report */
function odds({ session: { view, position } }, report) {
  const sides = contenders(view);
  const luck = position > 0 && luckiest(report.moves[position - 1]);
  return [
    h(
      "p",
      { class: "review-odds" },
      h("span", { class: "soft" }, t("chances")),
      chancesAt(report, position).map((chance, side) =>
        h(
          "span",
          null,
          " ",
          who(view, sides[side]),
          " ",
          chanceInWords(chance, view.phase === "over"),
        ),
      ),
    ),
    luck &&
      luck.gain >= LEAST_LUCK &&
      h(
        "p",
        { class: "review-luck" },
        icon("dice"),
        t.nodes("lucky", {
          who: who(view, sides[luck.side]),
          gain: percent(luck.gain, "exceptZero"),
        }),
      ),
  ];
}

/** @param {Review} review @param {Trial} trial @param {unknown} inHand */
export function trialNote({ session }, { number, judged, attempt, revealed }, inHand) {
  const { best, why, loss } = judged;
  // The lead over some third move would only muddle the figure against the one that was made.
  const reason =
    why && reasonFor(session.view, { command: best, why: { ...why, lead: undefined } }, inHand);
  const isCurrent = attempt && (!inHand || JSON.stringify(inHand) === JSON.stringify(attempt.move));
  const isAnswer = revealed && reason;
  const text = isCurrent
    ? feedback(attempt)
    : isAnswer
      ? t(isMistake(judged) ? "answer" : "answer.close", { vp: figure(loss, 1) })
      : !inHand && t(isMistake(judged) ? "task" : "task.close", { number, vp: figure(loss, 1) });
  const tone = isCurrent ? attempt.verdict : isAnswer ? "best" : null;
  return h(
    "div",
    { class: "review-note" },
    h("p", { class: "review-verdict", role: "status", "data-verdict": tone }, h("b", null, text)),
    (isAnswer || isCurrent) && reason,
  );
}

/** @param {NonNullable<Trial["attempt"]>} attempt */
function feedback(attempt) {
  const vp = figure(attempt.loss, 1);
  if (!isMistake(attempt)) return t(`attempt.${attempt.verdict}`);
  return t(attempt.gain >= CLEAR_GAIN ? "attempt.better" : "attempt.mistake", { vp });
}

/** @param {Review} review @param {Trial} trial */
export function trialButtons(review, { number, attempt, revealed }) {
  const next = review.mistakeAfter(number);
  const isSolved = revealed || (attempt && !isMistake(attempt));
  return [
    !revealed && small("showAnswer", () => review.showBest(number)),
    isSolved && next && small("nextMistake", () => review.tryAgain(next)),
    small("endTrial", () => review.goTo(number)),
  ];
}
