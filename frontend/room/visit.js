// This browser's stay at a room. It keeps a session for each seat that it holds, or one as a
// spectator, and shows the table a single one: that of whoever has the device in his hands.

import { toast } from "../lib/dialog.js";
import { explain } from "../net/refusals.js";
import { dropToken, keepToken, tokensFor } from "../net/seats.js";
import { withoutSecrets } from "../net/secrets.js";
import { Session } from "../net/session.js";
import { isolated } from "./words.js";

/** @import {Command, Draft} from "../net/schema.js" */
/** @typedef {import("../net/wire").RoomView} RoomView */
/** @typedef {import("../net/wire").LogEntry} LogEntry */

export class Visit {
  /** @type {Session[]} */
  sessions;
  /** The session on screen. */
  session;
  /**
   * Why a token of this browser ended, until that has been read.
   * @type {string | null}
   */
  unseated = null;

  /** @type {Session | null} */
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
    const tokens = tokensFor(room);
    for (const token of tokens) keepToken(room, token);
    this.sessions = (tokens.length > 0 ? tokens : [null]).map((token) => this.#open(token));
    this.session = this.sessions[0];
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

  /** The sessions that hold a seat. */
  get seated() {
    return this.sessions.filter(({ token, view }) => token && typeof view.you === "number");
  }

  /** Whether secrets are hidden, because nobody has said that the device is in his hands. */
  get covered() {
    return this.#shown.covered;
  }

  /** Whether someone at this device must decide now. */
  get myTurn() {
    return this.#mover !== undefined;
  }

  /** The seat to which the device should be passed, if any. */
  get awaited() {
    return this.covered ? (this.#mover?.view.you ?? null) : null;
  }

  get #mover() {
    const { turn, players } = this.session.view;
    return typeof turn === "number" && !players[turn].stand_in ? this.sessionOf(turn) : undefined;
  }

  /** @param {number | null} seat */
  sessionOf(seat) {
    return this.seated.find(({ view }) => view.you === seat);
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

  /** @param {Draft} draft */
  advise(draft) {
    return this.session.advise(draft);
  }

  /**
   * Sends a command of the room's, and shows a refusal. Tells whether it was accepted.
   * @param {Command} command
   */
  async attempt(command, session = this.session) {
    try {
      await session.send(command);
      return true;
    } catch (error) {
      toast(explain(error), "bad");
      this.redraw();
      return false;
    }
  }

  /** @param {string} token of a seat just taken, or just claimed */
  sit(token) {
    keepToken(this.room, token);
    this.sessions.push(this.#open(token));
  }

  /** @param {number | null} seat whose secrets to show; null hides everyone's */
  handTo(seat) {
    this.#holder = this.sessionOf(seat) ?? null;
    this.#update();
  }

  /** @param {string | null} token */
  #open(token) {
    return new Session(this.room, token, {
      changed: () => this.#update(),
      unseated: (ended, reason) => {
        dropToken(this.room, ended);
        this.unseated = reason === "left" ? null : (reason ?? "unknown");
      },
    });
  }

  #update() {
    this.#chooseSession();
    const { view: source, log, seq } = this.session;
    const covered = source.status === "playing" && this.seated.length > 1 && !this.#holder;
    const before = this.#shown;
    const entries = log.slice(log.findLastIndex((entry) => entry.seq <= before.seq) + 1);
    const changed = source !== before.source || covered !== before.covered || entries.length > 0;
    if (this.ready && changed) {
      const view = covered ? withoutSecrets(source) : source;
      const newest = Number.isFinite(before.seq) ? Math.max(seq, before.seq) : seq;
      this.#shown = { source, covered, view, seq: newest };
    }
    if (changed) for (const listener of this.#listeners) listener(entries);
    // The table is costly to draw: not again after a move, and not for an ack or a pong.
    const around = [this.session.presence, this.session.chat, this.session.token];
    const tableToo = !changed && around.some((part, index) => part !== this.#around[index]);
    this.#around = around;
    this.redraw({ tableToo });
  }

  #chooseSession() {
    // A spectator's socket is needed only until one with a token is served.
    if (this.sessions.some(({ token, seq }) => token && seq >= 0)) {
      for (const session of this.sessions) if (!session.token) session.close();
      this.sessions = this.sessions.filter(({ token }) => token);
    }
    const { seated, sessions } = this;
    if (!(seated.length > 0 ? seated : sessions).includes(this.session)) {
      this.session = seated[0] ?? sessions.find(({ seq }) => seq >= 0) ?? sessions[0];
      this.#holder = null;
    }
    const { status, host, turn } = this.session.view;
    if (turn !== this.#turn && this.#mover && this.#mover !== this.#holder) this.#holder = null;
    this.#turn = turn;
    const lobbyHost = status === "lobby" ? this.sessionOf(host) : undefined;
    this.session = this.#holder ?? lobbyHost ?? this.session;
  }
}
