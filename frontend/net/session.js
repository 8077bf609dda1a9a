// One viewer's live picture of a room, and his commands on their way to it.

import { Refusal, randomKey, roomPath } from "./api.js";
import { applyPatch } from "./patch.js";
import { ReconnectingSocket } from "./socket.js";

/** @import {Operation} from "./patch.js" */
/** @import {AdviceMessage, Command, CommandMessage, Draft} from "./schema.js" */
/** @import {Patch, Pong, ServerMessage, Snapshot} from "./schema.js" */

const ANSWER_WITHIN_MS = 3000;
const RESEND_AFTER_MS = 1000;

/**
 * A command or a question, kept until it is answered so that it can be sent again under its id.
 * @typedef {object} Request
 * @property {(CommandMessage | AdviceMessage) & {command?: Command}} message
 * @property {Promise<any>} answer
 * @property {(answer: any) => void} resolve
 * @property {(refusal: Refusal) => void} reject
 * @property {number} copies how many times it has been sent
 * @property {number} timer
 */

export class Session {
  /** @type {"connecting" | "live" | "cut" | "unavailable" | "gone"} */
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

  #socket;
  #listener;
  #greeted = false;
  #clockOffset = 0;
  #recoveryTimer = 0;
  /** @type {Map<string, Request>} */
  #requests = new Map();

  /**
   * @param {string} room
   * @param {string | null} token
   * @param {{changed: () => void, unseated: (token: string, reason?: string) => void}} listener
   */
  constructor(room, token, listener) {
    this.token = token;
    this.#listener = listener;
    this.#socket = new ReconnectingSocket(`${roomPath(room)}/ws`, {
      opened: () => this.#sayHello(),
      received: (message) => this.#receive(message),
      lost: () => {
        this.#greeted = false;
        if (this.status !== "unavailable") this.status = "cut";
        listener.changed();
      },
    });
  }

  /** The server's time, in seconds since the epoch. A phone's own clock may be wrong. */
  get now() {
    return Date.now() / 1000 + this.#clockOffset;
  }

  /** Whether a command still awaits its answer. */
  get sending() {
    return [...this.#requests.values()].some(({ message }) => message.command);
  }

  /**
   * Resolves once the command is stored and shows in the view. The same command, sent again
   * meanwhile, is a double click and shares the first one's answer.
   * @param {Command} command
   * @returns {Promise<void>}
   */
  send(command) {
    const text = JSON.stringify(command);
    const twin = [...this.#requests.values()].find(
      ({ message }) => JSON.stringify(message.command) === text,
    );
    return twin?.answer ?? this.#ask({ type: "command", seq: this.seq, command });
  }

  /** @param {Draft} draft */
  advise(draft) {
    return this.#ask({ type: "advice", draft });
  }

  close() {
    this.#socket.close();
    for (const request of this.#requests.values()) clearTimeout(request.timer);
  }

  #sayHello() {
    const { token, log } = this;
    const wishes = { advice: true, inflates: true, log_from: log.at(-1)?.seq };
    this.#socket.send({ type: "hello", token, ...wishes });
  }

  /**
   * @param {Omit<CommandMessage, "id"> | Omit<AdviceMessage, "id">} fields
   * @returns {Promise<any>}
   */
  #ask(fields) {
    const message = { ...fields, id: randomKey() };
    const request = /** @type {Request} */ ({ message, copies: 0, timer: 0 });
    request.answer = new Promise((resolve, reject) => Object.assign(request, { resolve, reject }));
    this.#requests.set(message.id, request);
    this.#transmit(request);
    return request.answer;
  }

  /** @param {Request} request */
  #transmit(request) {
    if (!this.#greeted) return;
    request.copies++;
    this.#socket.send(request.message);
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
    if ("now" in message) this.#clockOffset = message.now - Date.now() / 1000;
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
      case "unseated":
        this.#unseat(message.reason);
        break;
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
    if (unavailable) this.#awaitRecovery();
    else if (seq > this.seq) this.#socket.reconnect();
    else if (!this.sending) this.status = "live";
  }

  /** @param {string} [cause] */
  #awaitRecovery(cause) {
    this.status = "unavailable";
    this.diskFull = cause === "disk_full";
    clearTimeout(this.#recoveryTimer);
    this.#recoveryTimer = setTimeout(() => this.#socket.probe(), ANSWER_WITHIN_MS);
  }

  /** @param {Snapshot} snapshot */
  #startOver({ seq, view, log, log_from, chat, release }) {
    if (log_from && JSON.stringify(log[0]) !== JSON.stringify(this.log.at(-1))) {
      // The server was restored from a backup, and the game has since gone another way.
      this.log = [];
      this.#socket.reconnect();
      return;
    }
    this.log = log_from ? [...this.log, ...log.slice(1)] : log;
    Object.assign(this, { seq, view, chat, release, firstAdvice: null, status: "live" });
    this.#greeted = true;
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
      if (!unheard) this.#awaitRecovery(refusal.reason);
      const delay = RESEND_AFTER_MS * (1 + Math.random());
      if (request) this.#later(request, delay, () => this.#transmit(request));
    } else if (request) {
      this.status = "live";
      this.#take(id)?.reject(refusal);
    } else if (refusal.code === "unauthorized") {
      this.#unseat(refusal.reason);
    } else if (refusal.code === "not_found") {
      this.status = "gone";
      this.close();
    }
  }

  /** @param {string} [reason] */
  #unseat(reason) {
    const { token } = this;
    this.token = null;
    if (token) this.#listener.unseated(token, reason);
  }
}
