// This browser's stay at a room. Of the seats that it holds, it shows the table a single one: that
// of whoever has the device in their hands.

import { toast } from "../lib/dialog.js";
import { onLanguage } from "../lib/i18n.js";
import { toldApart } from "../lib/namesakes.js";
import { request, roomPath } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { withoutSecrets } from "../net/secrets.js";
import { DeviceSeats } from "./device-seats.js";
import { isolated } from "./words.js";

/** @import {Command, Draft} from "../net/schema.js" */
/** @typedef {import("../net/wire").RoomView} RoomView */
/** @typedef {import("../net/wire").LogEntry} LogEntry */

export class Visit {
  /** At a shared device, the seat of whoever has said that they hold it. @type {number | null} */
  #holder = null;
  /** @type {number | null} */
  #turn = null;
  #shown = { source: {}, covered: false, view: /** @type {RoomView} */ ({}), seq: Infinity };
  /**
   * What the table's slots last drew from, besides the view.
   * @type {unknown[]}
   */
  #around = [];
  /** @type {Set<(entries: LogEntry[]) => void>} */
  #listeners = new Set();

  /**
   * @param {string} room
   * @param {(parts?: {tableToo: boolean}) => void} redraw
   */
  constructor(room, redraw) {
    this.room = room;
    this.redraw = redraw;
    this.seats = new DeviceSeats(room, () => this.#update());
    this.session = this.seats.session;
    onLanguage(() => {
      if (this.ready) this.#shown.view = this.#viewOf(this.session.view, this.covered);
    });
  }

  get ready() {
    return this.session.seq >= 0;
  }

  get view() {
    return this.#shown.view;
  }

  /** The view, for code that runs only once the game has begun. */
  get game() {
    return /** @type {import("../types.js").View} */ (this.view);
  }

  get log() {
    return this.session.log;
  }

  get firstAdvice() {
    return this.session.firstAdvice;
  }

  /** The seats that this device holds. */
  get seated() {
    return this.seats.all;
  }

  /** Whether secrets are hidden, because nobody has said that the device is in their hands. */
  get covered() {
    return this.#shown.covered;
  }

  /** Whether someone at this device must decide now. */
  get myTurn() {
    return this.#mover !== null;
  }

  /** The seat to which the device should be passed, if any. */
  get awaited() {
    return this.covered && this.#holder === null ? this.#mover : null;
  }

  get #mover() {
    const { turn, players } = this.session.view;
    return turn !== null && this.held(turn) && !players[turn].stand_in ? turn : null;
  }

  /** That seat, if this device holds it. @param {number | null} seat */
  held(seat) {
    return this.seated.find((held) => held.seat === seat);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return isolated(this.view.players[seat].name);
  }

  /** @param {(entries: LogEntry[]) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {Command} command */
  send(command) {
    return this.session.send(command);
  }

  async standings() {
    const { view, room, session } = this;
    const answer = await request("GET", `${roomPath(room)}/standings`, { token: session.token });
    return view.you === null ? answer.public : answer.standings;
  }

  /** @param {Draft} draft */
  advise(draft) {
    return this.session.advise(draft);
  }

  /**
   * Sends a command of the room's, and shows a refusal. Tells whether it was accepted.
   * @param {Command} command
   * @param {{send: (command: Command) => Promise<void>}} [sender] by default, the seat on screen
   */
  async attempt(command, sender = this.session) {
    try {
      await sender.send(command);
      return true;
    } catch (error) {
      toast(explain(error), "bad");
      this.redraw();
      return false;
    }
  }

  /** @param {number | null} seat whose secrets to show; null hides everyone's */
  handTo(seat) {
    this.#holder = seat;
    this.#update();
    this.redraw();
  }

  #update() {
    this.#chooseSeat();
    const { view: source, log, seq } = this.session;
    const isShared = source.status === "playing" && this.seated.length > 1;
    const covered = isShared && source.you !== this.#holder;
    const before = this.#shown;
    const entries = log.slice(log.findLastIndex((entry) => entry.seq <= before.seq) + 1);
    const changed = source !== before.source || covered !== before.covered || entries.length > 0;
    if (this.ready && changed) {
      const newest = Number.isFinite(before.seq) ? Math.max(seq, before.seq) : seq;
      this.#shown = { source, covered, view: this.#viewOf(source, covered), seq: newest };
    }
    if (changed) for (const listener of this.#listeners) listener(entries);
    // The table is costly to draw: not again after a move, and not for an ack or a pong.
    const around = [this.session.presence, this.session.chat, this.session.holdings];
    const tableToo = !changed && around.some((part, index) => part !== this.#around[index]);
    this.#around = around;
    this.redraw({ tableToo });
  }

  /**
   * @param {RoomView} source
   * @param {boolean} covered
   */
  #viewOf(source, covered) {
    const players = toldApart(source.players);
    const view = players === source.players ? source : { ...source, players };
    return covered ? withoutSecrets(view) : view;
  }

  /** Secrets show only while their owner decides, or from their asking until the turn passes. */
  #chooseSeat() {
    const { status, host, turn } = this.session.view;
    const hasPassed = turn !== this.#turn && this.#mover !== this.#holder;
    if (hasPassed || !this.held(this.#holder)) this.#holder = null;
    this.#turn = turn;
    // The next one's view is fetched behind the cover, which then lifts at once.
    const next = status === "lobby" ? (this.held(host)?.seat ?? null) : this.#mover;
    this.session.show(this.#holder ?? next);
  }
}
