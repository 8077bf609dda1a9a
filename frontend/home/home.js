// What the home page's sections draw from: the player and their tables, kept up to date.
//
// It asks again and again, and holds no socket: some browsers allow a site only one, and a table
// in another tab needs that.

import { recall } from "../lib/storage.js";
import { Refusal, request } from "../net/api.js";
import { keptFor, recentSeats } from "../net/seats.js";
import { noteServerTime } from "../net/server.js";
import { arrive } from "../player/arrival.js";

/** @import {Invitation, RoomSummary} from "../net/schema.js" */

const REFRESH_MS = 4000;
const REFRESH_HIDDEN_MS = 30_000;

/** @param {RoomSummary} table */
export const isMyTurn = ({ you, turn }) => you !== null && you === turn;

/** A section's trouble must not hold back the player's own tables. @param {() => Promise<void>} ask */
const unlessRefused = (ask) =>
  ask().catch((error) => error instanceof Refusal || Promise.reject(error));

export class Home {
  /** Null for a newcomer, and undefined until known. @type {import("../player/me.js").Me | null | undefined} */
  me;
  /** @type {RoomSummary[]} */
  tables = [];
  /** @type {Invitation[]} */
  invitations = [];
  /** The rooms whose seat is the player's, and not only this browser's. @type {Set<string>} */
  own = new Set();
  /** In whichever of the page's name fields. @type {string | null} */
  typedName = null;

  /** Rooms that are finished or gone. @type {Set<string>} */
  #over = new Set();
  /** @type {(() => Promise<void>)[]} */
  #others = [];
  #asked = 0;
  #timer = 0;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  get waitingForMe() {
    return this.tables.filter(isMyTurn).length;
  }

  get shownName() {
    return this.typedName ?? this.me?.name ?? recall("name", "");
  }

  /** @param {() => Promise<void>} ask what a section fetches for itself, with each refresh */
  alsoAsk(ask) {
    this.#others.push(ask);
  }

  keepFresh() {
    // Meanwhile, another tab or device may have made, renamed or signed out the player.
    const onReturn = () => this.refresh({ playerToo: true });
    window.addEventListener("pageshow", ({ persisted }) => persisted && onReturn());
    window.addEventListener("online", onReturn);
    document.addEventListener("visibilitychange", () => document.hidden || onReturn());
    return onReturn();
  }

  async refresh({ playerToo = false } = {}) {
    clearTimeout(this.#timer);
    const asked = ++this.#asked;
    try {
      if (playerToo || this.me === undefined) this.me = await arrive();
      const [found] = await Promise.all([this.#ask(), ...this.#others.map(unlessRefused)]);
      if (asked === this.#asked) Object.assign(this, found);
    } catch (error) {
      // The list stands as it is until the next refresh.
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "unauthorized") this.me = undefined;
    }
    if (asked !== this.#asked) return;
    this.redraw();
    this.#timer = setTimeout(
      () => this.refresh(),
      document.hidden ? REFRESH_HIDDEN_MS : REFRESH_MS,
    );
  }

  async #ask() {
    const token = this.me?.token;
    const mine = this.me ? await request("GET", "/api/me/tables", { token }) : null;
    if (mine) noteServerTime(mine.now);
    const own = new Set(mine?.tables.map(({ room }) => room));
    const all = [...(mine?.tables ?? []), ...(await this.#heldByToken(own))];
    const tables = [...new Map(all.map((table) => [table.room, table])).values()].sort(
      (a, b) => Number(isMyTurn(b)) - Number(isMyTurn(a)),
    );
    return { tables, own, invitations: mine?.invitations ?? [] };
  }

  /**
   * Guests' seats at a shared device, and seats opened by another player's private link.
   * @param {Set<string>} own
   */
  async #heldByToken(own) {
    const seats = recentSeats().filter(
      ({ room }) => !this.#over.has(room) && (!own.has(room) || keptFor(room).shared),
    );
    if (seats.length === 0) return [];
    const asking = { token: this.me?.token, body: { seats } };
    const { rooms } = await request("POST", "/api/overview", asking);
    const open = rooms.filter(({ status }) => status !== "finished");
    for (const { room } of seats)
      if (!open.some((each) => each.room === room)) this.#over.add(room);
    return open.filter(({ you, players }) => you !== null && !players[you].resigned);
  }
}
