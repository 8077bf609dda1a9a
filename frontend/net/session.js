// A device's live picture of a room over one socket, and its commands on their way to it.

import { Refusal, randomKey, request as requestOverHttp, roomPath } from "./api.js";
import { attention, watchAttention } from "./attention.js";
import { applyPatch } from "./patch.js";
import { noteServerTime, serverNow } from "./server.js";
import { ReconnectingSocket } from "./socket.js";

/** @import {Operation} from "./patch.js" */
/** @import {AdviceMessage, Command, CommandMessage, Draft, Holding} from "./schema.js" */
/** @import {Patch, Pong, ServerMessage, Snapshot} from "./schema.js" */

const ANSWER_WITHIN_MS = 3000;
const RESEND_AFTER_MS = 1000;
const SEAT_GONE = { code: "unauthorized" };

/**
 * A command or a question, kept until it is answered so that it can be sent again under its id.
 * @typedef {object} Request
 * @property {(CommandMessage | AdviceMessage) & {command?: Command}} message
 * @property {string | null} [sender] a command's seat, by its token. Null is the device's player
 * @property {Promise<any>} answer
 * @property {(answer: any) => void} resolve
 * @property {(refusal: Refusal) => void} reject
 * @property {number} copies how many times it has been sent
 * @property {number} timer
 */

/**
 * @typedef {object} Credentials
 * @property {string | null} token the player's, where there is no cookie
 * @property {string[]} others seats' tokens
 * @property {boolean} only_others
 */
/**
 * @typedef {object} SessionListener
 * @property {() => Credentials} credentials
 * @property {() => void} changed
 * @property {() => void} signedOut
 */

export class Session {
  /** @type {"connecting" | "live" | "cut" | "blocked" | "unavailable" | "gone"} */
  status = "connecting";
  /** -1 until the first snapshot, before which there is no view. */
  seq = -1;
  view = /** @type {import("./wire").RoomView} */ ({});
  /** @type {import("./wire").LogEntry[]} */
  log = [];
  /** @type {import("./wire").ChatLine[]} */
  chat = [];
  /** @type {import("./wire").Presence | null} */
  presence = null;
  /**
   * What came with the last patch, if that gave this seat a decision.
   * @type {import("../types.js").Advice | null}
   */
  firstAdvice = null;
  release = "";
  /** While the status is `unavailable`, whether this is why. */
  diskFull = false;
  /**
   * What the device's player holds, with a null `token`, and then what each seat's token does.
   * @type {(Holding & {token: string | null})[]}
   */
  holdings = [];

  #path;
  #socket;
  #listener;
  #greeted = false;
  /** @type {Credentials} */
  #credentials = { token: null, others: [], only_others: false };
  /** They come ahead of the view to which they belong. @type {Holding[] | null} */
  #nextHoldings = null;
  /** @type {number | null} */
  #wantedSeat = null;
  #showTimer = 0;
  /** How often in a row the server answered a request just after a socket failed to open. */
  #unopened = 0;
  #recoveryTimer = 0;
  /** @type {Map<string, Request>} */
  #requests = new Map();

  /**
   * @param {string} room
   * @param {SessionListener} listener
   */
  constructor(room, listener) {
    this.#listener = listener;
    this.#path = `${roomPath(room)}/ws`;
    this.#socket = new ReconnectingSocket(this.#path, {
      opened: () => this.#sayHello(),
      received: (message) => this.#receive(message),
      lost: (wasOpen) => {
        this.#greeted = false;
        if (wasOpen) this.#unopened = 0;
        else this.#lookForBlock();
        if (this.status !== "unavailable") this.#markCut();
      },
    });
    watchAttention(() => this.#socket.send(attention()));
  }

  /** The server's time, in seconds since the epoch. A phone's own clock may be wrong. */
  get now() {
    return serverNow();
  }

  /** What a request over HTTP needs, to be answered for the seat that is shown. */
  get token() {
    const { token, only_others } = this.#credentials;
    return this.#shownToken ?? (only_others ? null : token);
  }

  get #shownToken() {
    return this.holdings.find(({ seat }) => seat === this.view.you)?.token ?? null;
  }

  /** Whether the view and the holdings are those of the latest credentials. */
  get isCurrent() {
    return this.#greeted;
  }

  /** Whether a command still awaits its answer. */
  get sending() {
    return [...this.#requests.values()].some(({ message }) => message.command);
  }

  /**
   * Resolves once the command is stored and shows in the view. The same command, sent again
   * meanwhile, is a double click and shares the first one's answer.
   * @param {Command} command
   * @param {string | null} [sender] one of the holdings' tokens
   * @returns {Promise<void>}
   */
  send(command, sender = this.#shownToken) {
    const text = JSON.stringify(command);
    const twin = [...this.#requests.values()].find(
      (other) => other.sender === sender && JSON.stringify(other.message.command) === text,
    );
    return twin?.answer ?? this.#ask({ type: "command", seq: this.seq, command }, sender);
  }

  /** Asks for the view of another of the device's seats. @param {number | null} seat */
  show(seat) {
    if (seat === this.#wantedSeat) return;
    this.#wantedSeat = seat;
    this.#askToShow();
  }

  /** Says hello again, because the device's seats or its player have changed. */
  renew() {
    this.#greeted = false;
    this.#socket.renew();
  }

  /** @param {Draft} draft */
  advise(draft) {
    return this.#ask({ type: "advice", draft });
  }

  close() {
    this.#socket.close();
    clearTimeout(this.#showTimer);
    for (const request of this.#requests.values()) clearTimeout(request.timer);
  }

  #sayHello() {
    this.#credentials = this.#listener.credentials();
    const wishes = {
      advice: true,
      inflates: true,
      // A waiting command is checked against the whole log.
      log_from: this.sending ? undefined : this.log.at(-1)?.seq,
      attention: attention(),
    };
    this.#socket.send({ type: "hello", ...this.#credentials, show: this.#wantedSeat, ...wishes });
  }

  #askToShow() {
    const seat = this.#wantedSeat;
    clearTimeout(this.#showTimer);
    if (!this.#greeted || seat === null || seat === this.view.you) return;
    this.#socket.send({ type: "show", seat, log_from: this.log.at(-1)?.seq });
    this.#showTimer = setTimeout(() => this.#askToShow(), ANSWER_WITHIN_MS);
  }

  /** A server that was only starting answers one such request; a second means that it is a proxy. */
  async #lookForBlock() {
    const refusal = await requestOverHttp("GET", this.#path).catch((error) => error);
    if (this.#greeted) return;
    this.#unopened = refusal.reason === "no_upgrade" ? this.#unopened + 1 : 0;
    if (this.status === "cut" || this.status === "blocked") this.#markCut();
  }

  #markCut() {
    this.status = this.#unopened > 1 ? "blocked" : "cut";
    this.#listener.changed();
  }

  /**
   * @param {Omit<CommandMessage, "id"> | Omit<AdviceMessage, "id">} fields
   * @param {string | null} [sender]
   * @returns {Promise<any>}
   */
  #ask(fields, sender) {
    const message = { ...fields, id: randomKey() };
    const request = /** @type {Request} */ ({ message, sender, copies: 0, timer: 0 });
    request.answer = new Promise((resolve, reject) => Object.assign(request, { resolve, reject }));
    this.#requests.set(message.id, request);
    this.#transmit(request);
    return request.answer;
  }

  /** @param {Request} request */
  #transmit(request) {
    if (!this.#greeted) return;
    const { message, sender } = request;
    if (message.type === "command") {
      message.by = this.holdings.findIndex(({ token }) => token === sender);
      if (message.by < 0) return this.#take(message.id)?.reject(new Refusal(SEAT_GONE));
    }
    request.copies++;
    this.#socket.send(message);
    this.#later(request, ANSWER_WITHIN_MS, () => {
      this.#socket.probe();
      this.#transmit(request);
    });
  }

  /**
   * @param {Request} request
   * @param {number} delay
   * @param {() => void} action
   */
  #later(request, delay, action) {
    clearTimeout(request.timer);
    request.timer = setTimeout(action, delay);
  }

  /** @param {string} id */
  #take(id) {
    const request = this.#requests.get(id);
    this.#requests.delete(id);
    clearTimeout(request?.timer);
    return request;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if ("now" in message) noteServerTime(message.now);
    switch (message.type) {
      case "snapshot":
        this.#startOver(message);
        break;
      case "patch":
        this.#advance(message);
        break;
      case "ack":
        this.status = "live";
        this.#take(message.id)?.resolve(undefined);
        break;
      case "advice":
        this.#take(message.id)?.resolve(message.advice);
        return;
      case "error":
        this.#refused(message.id ?? "", new Refusal(message));
        break;
      case "presence":
        this.presence = message;
        break;
      case "held":
        this.#nextHoldings = message.holdings;
        return;
      case "pong":
        this.#checkPulse(message);
        break;
      default:
        return;
    }
    this.#listener.changed();
  }

  /** @param {Pong} pong */
  #checkPulse({ seq, unavailable }) {
    if (!this.#greeted) return;
    if (unavailable) this.#awaitRecovery(this.status === "unavailable" && this.diskFull);
    else if (seq > this.seq) this.#socket.reconnect();
    else if (!this.sending) this.status = "live";
  }

  /** @param {boolean} diskFull */
  #awaitRecovery(diskFull) {
    this.status = "unavailable";
    this.diskFull = diskFull;
    clearTimeout(this.#recoveryTimer);
    this.#recoveryTimer = setTimeout(() => this.#socket.probe(), ANSWER_WITHIN_MS);
  }

  /** @param {Snapshot} snapshot */
  #startOver({ seq, view, log, log_from, chat, release }) {
    const overlap = this.log.findLastIndex((entry) => entry.seq === log_from);
    if (log_from && JSON.stringify(log[0]) !== JSON.stringify(this.log[overlap])) {
      // The server was restored from a backup, and the game has since gone another way.
      this.log = [];
      this.#socket.reconnect();
      return;
    }
    const seen = JSON.stringify(this.log);
    this.log = log_from ? [...this.log.slice(0, overlap + 1), ...log.slice(1)] : log;
    if (seen !== JSON.stringify(this.log.filter((entry) => entry.seq <= this.seq))) {
      // After a restore, the same `seq` may name another position. At 0, any move is stale.
      for (const { message } of this.#requests.values()) if ("seq" in message) message.seq = 0;
    }
    Object.assign(this, { seq, view, chat, release, firstAdvice: null, status: "live" });
    this.#greeted = true;
    this.#unopened = 0;
    this.#takeHoldings();
    this.#askToShow();
    this.#socket.succeeded();
    for (const request of this.#requests.values()) this.#transmit(request);
  }

  /** @param {Patch} message */
  #advance({ seq, patch, log, chat, advice }) {
    try {
      this.view = applyPatch(this.view, /** @type {Operation[]} */ (patch));
    } catch (error) {
      console.error(error);
      this.#socket.reconnect();
      return;
    }
    this.seq = seq;
    this.#takeHoldings();
    this.firstAdvice = advice ?? null;
    this.status = "live";
    if (log) this.log = [...this.log, ...log];
    if (chat) this.chat = [...this.chat, ...chat];
  }

  /**
   * @param {string} id
   * @param {Refusal} refusal
   */
  #refused(id, refusal) {
    const request = this.#requests.get(id);
    // An earlier copy may have been accepted, which a refusal to even look at this one cannot tell.
    const unheard = refusal.code === "rate_limited" && request && request.copies > 1;
    if (refusal.outcomeUnknown || unheard) {
      if (!unheard) this.#awaitRecovery(refusal.reason === "disk_full");
      const delay = RESEND_AFTER_MS * (1 + Math.random());
      if (request) this.#later(request, delay, () => this.#transmit(request));
    } else if (request) {
      this.status = "live";
      this.#take(id)?.reject(refusal);
    } else if (refusal.reason === "signed_out") {
      this.close();
      this.#listener.signedOut();
    } else if (refusal.code === "not_found") {
      this.status = "gone";
      this.close();
    }
  }

  #takeHoldings() {
    if (!this.#nextHoldings) return;
    const tokens = [null, ...this.#credentials.others];
    this.holdings = this.#nextHoldings.map((each, place) => ({ ...each, token: tokens[place] }));
    this.#nextHoldings = null;
  }
}
