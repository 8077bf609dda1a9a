// A game's past as a session that the table can draw. Position n is the table after n moves.

import { toldApart } from "../lib/namesakes.js";
import { applyPatch } from "../net/patch.js";
import { withoutSecrets } from "../net/secrets.js";

/** @import {Draft, Fact, LogEntry, Move, Session, View} from "../types.js" */
/** @import {Replay} from "./replay.js" */
/** @typedef {Pick<Session, "advise" | "send">} Mover */

export class ReplaySession {
  position = 0;
  /** @type {LogEntry[]} */
  log;

  /** @type {View[]} */
  #views;
  /** The log's entries that each position adds. */
  #entries;
  /** @type {Set<(entries: LogEntry[]) => void>} */
  #listeners = new Set();
  /** @type {(Mover & {view: View}) | null} */
  #turn = null;

  /** @param {Replay} replay @param {boolean} covered whether to hide every seat's secrets */
  constructor(replay, covered = false) {
    this.replay = replay;
    this.#views = viewsOf(replay).map((view) => (covered ? withoutSecrets(view) : view));
    this.#entries = entriesOf(replay);
    this.log = this.#entries[0];
    this.last = replay.moves.length;
    /** The first position of the set-up and of each round. */
    this.roundStarts = this.#views.flatMap(({ round }, position, views) =>
      round === views[position - 1]?.round ? [] : [position],
    );
  }

  get view() {
    return this.#turn?.view ?? this.viewAt(this.position);
  }

  get readOnly() {
    return this.#turn === null;
  }

  /** @param {number} position */
  viewAt(position) {
    return this.#views[position];
  }

  /** Gives the reader the turn, and only that seat's characters, until the next step. @param {Mover} mover */
  takeTurn(mover) {
    const view = this.viewAt(this.position);
    const players = view.players.map((side, seat) =>
      seat === view.turn ? side : { ...side, characters: null },
    );
    this.#turn = { ...mover, view: { ...view, you: view.turn, players } };
    for (const listener of this.#listeners) listener([]);
  }

  get previousRound() {
    return this.roundStarts.findLast((start) => start < this.position) ?? 0;
  }

  get nextRound() {
    return this.roundStarts.find((start) => start > this.position) ?? this.last;
  }

  /** One move forward is news, which the table animates and speaks. @param {number} wanted */
  goTo(wanted) {
    const position = Math.min(Math.max(0, Math.trunc(wanted) || 0), this.last);
    if (position === this.position && !this.#turn) return;
    this.#turn = null;
    const news = position === this.position + 1 ? this.#entries[position] : [];
    this.position = position;
    this.log = this.#entries.slice(0, position + 1).flat();
    for (const listener of this.#listeners) listener(news);
  }

  /** @param {(entries: LogEntry[]) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {Move} move */
  send(move) {
    return this.#turn?.send(move) ?? Promise.reject({ code: "not_playing" });
  }

  /** @param {Draft} draft */
  advise(draft) {
    return this.#turn?.advise(draft) ?? Promise.reject({ code: "not_playing" });
  }
}

/** @param {Replay} replay @returns {View[]} */
function viewsOf({ opening, moves, players, cards, you, abandoned, resigned, result }) {
  const views = [opening.view];
  for (const { patch } of moves) views.push(applyPatch(views[views.length - 1], patch));
  if (abandoned || (result && resigned?.length)) {
    views[moves.length] = { ...views[moves.length], status: "finished", turn: null, result };
  }
  const people = toldApart(players);
  return views.map((view) => ({
    ...view,
    cards,
    you,
    resigned: view.result ? resigned : [],
    players: view.players.map((side, seat) => ({ ...side, ...people[seat] })),
  }));
}

/** @param {Replay} replay @returns {LogEntry[][]} */
function entriesOf({ opening, moves, abandoned, resigned = [] }) {
  let seq = 0;
  /** @param {number | null} seat @param {Fact[]} facts */
  const entry = (seat, facts) => ({ seq: ++seq, seat, facts });
  const entries = [
    [entry(null, opening.facts)],
    ...moves.map(({ seat, facts, notices = [] }) => [
      ...notices.map((notice) => entry(null, [notice])),
      entry(seat, facts),
    ]),
  ];
  // A resignation after the last move is among no move's notices.
  const told = moves.flatMap(({ notices = [] }) =>
    notices.filter(({ type }) => type === "resigned"),
  );
  for (const seat of resigned.slice(told.length)) {
    entries[moves.length].push(entry(null, [{ type: "resigned", seat }]));
  }
  if (abandoned) entries[moves.length].push(entry(null, [{ type: "game_abandoned" }]));
  return entries;
}
