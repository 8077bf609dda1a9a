// Which seats this device holds in a room: what it shows the server, and what it keeps of the answer.

import { recall, remember } from "../lib/storage.js";
import {
  announceSeats,
  areTokensSaved,
  dropToken,
  keep,
  keepInTab,
  keepToken,
  keptFor,
  recentSeats,
  tokensFor,
} from "../net/seats.js";
import { Session } from "../net/session.js";
import { onOtherTab } from "../net/tabs.js";
import { deviceToken, whoAmI } from "../player/me.js";

/** @import {Command} from "../net/schema.js" */
/**
 * @typedef {object} HeldSeat
 * @property {number} seat
 * @property {string | null} token for its private link, if the device has one
 * @property {boolean} isOwn it is the seat of the device's player
 * @property {(command: Command) => Promise<void>} send
 */

/** The most tokens that a hello takes. */
const MOST_TOKENS = 20;

export class DeviceSeats {
  /** In the table's order. @type {HeldSeat[]} */
  all = [];
  /** Why a seat or a claim of this device ended, until that has been read. @type {string | null} */
  ended = null;

  #room;
  #holdings;

  /**
   * @param {string} room
   * @param {() => void} changed
   */
  constructor(room, changed) {
    this.#room = room;
    this.session = new Session(room, {
      credentials: () => this.#credentials(),
      changed: () => {
        if (this.session.holdings !== this.#holdings) this.#takeStock();
        changed();
      },
      signedOut: () => whoAmI().finally(() => location.reload()),
    });
    this.#holdings = this.session.holdings;
    onOtherTab(({ room: changedRoom, kept }) => {
      if (changedRoom === room && kept) keep(room, kept);
      if (changedRoom === room || !changedRoom) this.session.renew();
    });
    window.addEventListener("popstate", () => location.hash.includes("seat=") || keepInTab(room));
  }

  /** The claims that this device has made. */
  get claims() {
    return this.#holdings.filter(({ claim }) => claim !== undefined);
  }

  /** A seat that a claim took from this device, with the token that takes it back. */
  get lost() {
    const isGone = (/** @type {number} */ lost) => !this.all.some(({ seat }) => seat === lost);
    const found = this.#holdings.find(({ lost }) => lost !== undefined && isGone(lost));
    return found && { seat: Number(found.lost), token: found.token ?? deviceToken() };
  }

  /** The seats that this browser will have forgotten once the tab is closed. */
  get unkept() {
    if (areTokensSaved(this.#room)) return [];
    return this.all.filter(({ isOwn }) => !isOwn || deviceToken());
  }

  /** Whether the seat of the device's player was taken off it. */
  get isWithoutOwn() {
    return Boolean(keptFor(this.#room).withoutOwn);
  }

  /** @param {string} token of a seat just taken, or just claimed */
  add(token) {
    keepToken(this.#room, token);
    this.markEndRead();
    this.#renew();
  }

  /** The seat stays in the game, for whoever has its link or is its player. @param {HeldSeat} held */
  remove({ seat, isOwn }) {
    for (const { token, seat: opened } of this.#holdings) {
      if (token && opened === seat) dropToken(this.#room, token);
    }
    keep(this.#room, { wasEdited: true, withoutOwn: isOwn || this.isWithoutOwn });
    this.#renew();
  }

  restoreOwn() {
    keep(this.#room, { withoutOwn: false });
    this.#renew();
  }

  markEndRead() {
    const reason = this.#holdings[0]?.ended;
    if (reason) remember(`end-read.${this.#room}`, reason);
    this.ended = null;
  }

  #renew() {
    keepInTab(this.#room);
    announceSeats(this.#room);
    this.session.renew();
  }

  /** A rematch is opened by the tokens of the game before it, so a first visit tries recent ones. */
  #credentials() {
    const { tokens, wasEdited, withoutOwn = false } = keptFor(this.#room);
    const others =
      tokens.length > 0 || wasEdited ? tokens : recentSeats().map(({ token }) => token);
    return {
      token: deviceToken(),
      others: [...new Set(others)].slice(0, MOST_TOKENS),
      only_others: withoutOwn,
    };
  }

  #takeStock() {
    const room = this.#room;
    this.#holdings = this.session.holdings;
    const [own, ...others] = this.#holdings;
    const seats = [...new Set(this.#holdings.flatMap(({ seat }) => seat ?? []))].sort();
    this.all = seats.map((seat) => {
      const token = others.find((each) => each.seat === seat)?.token ?? null;
      const isOwn = own.seat === seat;
      const send = (/** @type {Command} */ command) =>
        this.session.send(command, isOwn ? null : token);
      return { seat, token, isOwn, send };
    });

    if (!own.ended) remember(`end-read.${room}`, null);
    else if (seats.length === 0 && own.ended !== String(recall(`end-read.${room}`, "")))
      this.#end(own);
    for (const holding of others) {
      const token = String(holding.token);
      const { seat, claim, lost } = holding;
      if (this.all.some((held) => held.token === token) || (claim ?? lost) !== undefined) {
        keepToken(room, token);
      } else if (tokensFor(room).includes(token)) {
        dropToken(room, token);
        if (seat === undefined) this.#end(holding);
      }
    }
    keep(room, { shared: seats.length > 1 });
    keepInTab(room);
  }

  /** @param {import("../net/schema.js").Holding} holding */
  #end({ ended, lost }) {
    if (ended !== "left" && lost === undefined) this.ended = ended ?? "unknown";
  }
}
