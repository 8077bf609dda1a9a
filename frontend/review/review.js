// A game's review over its replay: it waits for the server's work, and lets moves be tried again.

import { openDialog } from "../lib/dialog.js";
import { loadStyles } from "../lib/files.js";
import { insist, Refusal } from "../net/api.js";
import { whyNot } from "../replay/sources.js";
import { smallChart } from "./chart.js";
import { moveNote, trialButtons, trialNote } from "./notes.js";
import { summary } from "./summary.js";
import { isMistake, t } from "./words.js";

/** @import {Attempt, JudgedMove, Reviewed, ReviewProgress} from "../net/schema.js" */
/** @import {ReplaySession} from "../replay/session.js" */
/** @import {Move} from "../types.js" */
/** @typedef {Reviewed} Report */
/**
 * Move `number` is being looked for again.
 * @typedef {object} Trial
 * @property {number} number
 * @property {JudgedMove} judged
 * @property {(Attempt & {move: Move}) | null} attempt the last one
 * @property {boolean} revealed whether the better move has been shown
 */
/**
 * @typedef {object} Viewer
 * @property {() => Promise<Reviewed | ReviewProgress>} ask begins the review, or finds it
 * @property {() => void} redraw
 * @property {() => void} pause
 * @property {(move: Move) => Promise<void>} showMove
 */

const LOOK_EVERY_MS = 1000;
/** An attempt may wait behind other background work. */
const JUDGED_WITHIN_MS = 60_000;

export const styled = loadStyles("/static/review/review.css");

export class Review {
  /** @type {string | null} */
  id = null;
  /** @type {Report | null} */
  report = null;
  done = 0;
  /** Why the review has stopped coming. @type {(() => string) | null} */
  problem = null;

  /** @type {Trial | null} */
  #trial = null;
  /** @type {import("../lib/dialog.js").Dialog | null} */
  #summary = null;
  #timer = 0;
  #isGone = false;
  #viewer;

  /** @param {ReplaySession} session @param {Viewer} viewer */
  constructor(session, viewer) {
    this.session = session;
    this.#viewer = viewer;
  }

  destroy() {
    this.#isGone = true;
    clearTimeout(this.#timer);
    this.#summary?.close();
  }

  async load() {
    clearTimeout(this.#timer);
    if (this.problem) {
      this.problem = null;
      this.#redraw();
    }
    try {
      /** @type {Reviewed | ReviewProgress} */
      const answer = await (this.id ? insist("GET", this.#path) : this.#viewer.ask());
      if (this.#isGone) return;
      this.id = answer.review;
      if ("moves" in answer) this.report = answer;
      else {
        this.done = answer.done;
        this.#timer = setTimeout(() => this.load(), LOOK_EVERY_MS);
      }
    } catch (error) {
      const reason = error instanceof Refusal && `problem.${error.reason}`;
      this.problem = () => (reason && t.has(reason) ? t(reason) : whyNot(error));
      this.id = null;
    }
    this.#redraw();
  }

  openSummary() {
    this.#viewer.pause();
    if (this.#summary) return;
    this.#summary = openDialog(
      () => t("title"),
      (dialog) => summary(this, dialog),
      "review-summary",
    );
    this.#summary.closed.then(() => {
      this.#summary = null;
    });
  }

  /** @param {number} position */
  goTo(position) {
    this.#viewer.pause();
    this.session.goTo(position);
  }

  /** @param {number} number */
  tryAgain(number) {
    const judged = this.report?.moves[number - 1];
    if (!judged) return;
    this.#trial = { number, judged, attempt: null, revealed: false };
    this.#layOut(this.#trial);
  }

  /** @param {number} number */
  async showBest(number) {
    this.tryAgain(number);
    const trial = this.#trial;
    if (!trial) return;
    trial.revealed = true;
    // The table asks again by itself for advice that did not come.
    await this.#viewer.showMove(/** @type {Move} */ (trial.judged.best)).catch(() => {});
  }

  /** The same player's next costliest move, or else their next mistake. @param {number} number */
  mistakeAfter(number) {
    const { moves = [], costliest = [] } = this.report ?? {};
    const { seat } = moves[number - 1];
    const mistakes = moves.flatMap((each, n) =>
      each.seat === seat && isMistake(each) ? n + 1 : [],
    );
    const inOrder = [...new Set([...costliest[seat], ...mistakes])];
    return inOrder[inOrder.indexOf(number) + 1] ?? null;
  }

  /** @param {unknown} inHand */
  note(inHand) {
    const trial = this.#openTrial;
    return trial ? trialNote(this, trial, inHand) : moveNote(this);
  }

  buttons() {
    return this.#openTrial && trialButtons(this, this.#openTrial);
  }

  chart() {
    return this.report && this.session.last > 0 && smallChart(this.session, this.report);
  }

  /** Any step of the replay ends a trial. */
  get #openTrial() {
    return this.session.readOnly ? null : this.#trial;
  }

  /** @returns {string} */
  get #path() {
    return `/api/reviews/${this.id}`;
  }

  /** @param {Trial} trial */
  #layOut(trial) {
    const position = trial.number - 1;
    this.goTo(position);
    this.session.takeTurn({
      advise: (draft) => insist("POST", `${this.#path}/advice`, { body: { position, draft } }),
      send: async (move) => {
        const asking = { body: { position, move }, patience: JUDGED_WITHIN_MS };
        const attempt = await insist("POST", `${this.#path}/attempts`, asking);
        if (this.#openTrial !== trial) return;
        trial.attempt = { ...attempt, move };
        if (isMistake(attempt)) this.#layOut(trial);
      },
    });
  }

  #redraw() {
    if (this.#isGone) return;
    this.#viewer.redraw();
    this.#summary?.redraw();
  }
}
