// A lesson or a puzzle as a session that the table can draw. The server judges each move, and keeps
// nothing: the page sends all its moves so far.

import { insist } from "../net/api.js";

/** @import {Advice, Draft, LogEntry, Move, View} from "../types.js" */
/** @import {Beat, Frame} from "../net/schema.js" */
/** @typedef {Pick<View["players"][number], "name" | "colour">} Person */

/** Between two moves, so that each can be followed. */
const PAUSE_MS = 900;

export class LessonSession {
  guided = true;
  /** @type {LogEntry[]} */
  log = [];
  view = /** @type {View} */ ({});
  /** What the guide is saying. */
  beat = /** @type {Beat} */ ({});
  /** The move on the table is to be taken back. */
  wrong = false;
  /** The task at hand has been missed before. */
  missed = false;
  /** Moves are still being shown. */
  moving = false;

  /** @type {Move[]} */
  #moves = [];
  /** @type {Beat[]} */
  #coming = [];
  #frame = /** @type {Frame} */ ({});
  /** Where a wrong move is taken back to. */
  #asked = { beat: this.beat, frame: this.#frame, log: this.log };
  #seq = 0;
  #timer = 0;
  /** @type {Set<(entries: LogEntry[]) => void>} */
  #listeners = new Set();
  #people;

  /** @param {string} id @param {() => Person[]} people */
  constructor(id, people) {
    this.id = id;
    this.path = /** @type {"/api/lessons/{lesson}"} */ (`/api/lessons/${encodeURIComponent(id)}`);
    this.#people = people;
  }

  get readOnly() {
    return !this.beat.task || this.moving;
  }

  get isOver() {
    return !this.wrong && !this.beat.task && this.#coming.length === 0;
  }

  async begin() {
    this.#coming = (await insist("POST", `${this.path}/play`, { body: {} })).beats;
    this.next();
  }

  next() {
    if (this.moving || this.#coming.length === 0) return;
    this.beat = /** @type {Beat} */ (this.#coming.shift());
    this.#show(this.beat.frames);
  }

  retry() {
    if (!this.wrong) return;
    const { beat, frame, log } = this.#asked;
    Object.assign(this, { beat, log, wrong: false, missed: true });
    this.#lay(frame);
    this.#tell([]);
  }

  /** @param {Move} move */
  async send(move) {
    const moves = [...this.#moves, move];
    const { beats, wrong } = await insist("POST", `${this.path}/play`, { body: { moves } });
    this.#asked = { beat: this.beat, frame: this.#frame, log: this.log };
    if (!wrong) this.#moves = moves;
    this.wrong = wrong;
    this.missed = false;
    this.#coming = beats;
    this.next();
  }

  /** @param {Draft} draft @returns {Promise<Advice>} */
  advise(draft) {
    return insist("POST", `${this.path}/advice`, { body: { moves: this.#moves, draft } });
  }

  async standings() {
    return this.#frame.standings;
  }

  /** @param {(entries: LogEntry[]) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#listeners.clear();
  }

  /** @param {Frame[]} frames */
  #show([frame, ...later]) {
    this.moving = later.length > 0;
    if (!frame) return this.#tell([]);
    const entry = { seq: ++this.#seq, seat: frame.seat, facts: frame.facts };
    const isLaidAnew = frame.seat === null;
    this.log = isLaidAnew ? [entry] : [...this.log, entry];
    this.#lay(frame);
    this.#tell(isLaidAnew ? [] : [entry]);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (this.moving) this.#timer = setTimeout(() => this.#show(later), still ? 0 : PAUSE_MS);
  }

  /** @param {Frame} frame */
  #lay(frame) {
    const people = this.#people();
    const players = frame.view.players.map((side, seat) => ({ ...side, ...people[seat] }));
    this.#frame = frame;
    this.view = { ...frame.view, players };
  }

  /** @param {LogEntry[]} news */
  #tell(news) {
    for (const listener of this.#listeners) listener(news);
  }
}
