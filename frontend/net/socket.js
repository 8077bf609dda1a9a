// A socket that keeps itself alive. A dead link often never closes, so silence counts as death.

/** Well under the 60 s after which common proxies close a quiet socket. */
const PING_AFTER_MS = 15_000;
/** With the session's 3 s wait for an ack, a move sent into a dead link is noticed in 8 s. */
const PONG_WITHIN_MS = 5000;
/** A phone that wakes is back within 2 s; a slow link that misses this only reconnects. */
const PONG_ON_WAKING_MS = 1000;
const FIRST_MESSAGE_WITHIN_MS = 10_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 10_000;
const CLOSED_WITHIN_MS = 1000;

/**
 * @typedef {object} LinkListener
 * @property {() => void} opened
 * @property {(message: import("./schema.js").ServerMessage) => void} received
 * @property {(wasOpen: boolean) => void} lost
 */

export class ReconnectingSocket {
  #url;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #awaitingAnswer = false;
  #wasOpen = false;
  /** The one thing that happens next unless a message comes: a ping, giving up, or a retry. */
  #timer = 0;
  #closed = new AbortController();

  /**
   * @param {string} path
   * @param {LinkListener} listener
   */
  constructor(path, listener) {
    this.#url = location.origin.replace("http", "ws") + path;
    this.#listener = listener;
    const until = { signal: this.#closed.signal };
    const wake = () => this.wake();
    window.addEventListener("online", wake, until);
    window.addEventListener("pageshow", (event) => event.persisted && wake(), until);
    document.addEventListener("freeze", () => this.#suspend(), until);
    document.addEventListener("resume", wake, until);
    document.addEventListener("visibilitychange", () => document.hidden || wake(), until);
    window.addEventListener("offline", () => this.probe(), until);
    this.#connect();
  }

  /** @param {import("./schema.js").ClientMessage} message dropped unless the socket is open */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Asks for a sign of life, and reconnects if none comes. */
  probe(within = PONG_WITHIN_MS) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    if (this.#awaitingAnswer && within === PONG_WITHIN_MS) return;
    this.send({ type: "ping" });
    this.#expectAnswer(within);
  }

  /** Skips whatever wait is left: the tab or the network is back. */
  wake() {
    if (this.#closed.signal.aborted) return;
    this.#failures = 0;
    if (this.#socket?.readyState === WebSocket.OPEN) return this.probe(PONG_ON_WAKING_MS);
    // An attempt that began on the old network would only time out.
    this.#drop();
    this.#connect();
  }

  /** The server has served us, so the next loss starts again from a short wait. */
  succeeded() {
    this.#failures = 0;
  }

  /** Drops the socket and opens another, after a wait that grows with each failure. */
  reconnect() {
    if (this.#closed.signal.aborted) return;
    this.#drop();
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // The jitter keeps everyone from coming back at the same instant after a restart.
    this.#next(() => this.#connect(), longest * (0.25 + 0.75 * Math.random()));
    this.#listener.lost(this.#wasOpen);
  }

  /** Begins again with a new hello. Some browsers open no second socket until the first is shut. */
  renew() {
    const old = this.#socket;
    if (old?.readyState !== WebSocket.OPEN) return;
    this.#drop();
    this.#next(() => this.#connect(), CLOSED_WITHIN_MS);
    old.onclose = () => this.#socket || this.#closed.signal.aborted || this.#connect();
  }

  close() {
    this.#closed.abort();
    this.#drop();
  }

  /** A frozen page answers nothing, yet its socket would stay open. `wake` opens the next. */
  #suspend() {
    this.#drop();
    this.#listener.lost(true);
  }

  #connect() {
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#expectAnswer(FIRST_MESSAGE_WITHIN_MS);
    this.#wasOpen = false;
    socket.onopen = () => {
      this.#wasOpen = true;
      this.#listener.opened();
    };
    socket.onclose = () => this.reconnect();
    socket.binaryType = "arraybuffer";
    // Inflating takes a while, and the next message must not overtake.
    let earlier = Promise.resolve();
    socket.onmessage = ({ data }) => {
      this.#awaitingAnswer = false;
      this.#next(() => this.probe(), PING_AFTER_MS);
      earlier = earlier.then(() => this.#read(socket, data)).catch(reportError);
    };
  }

  /** @param {WebSocket} socket @param {string | ArrayBuffer} data */
  async #read(socket, data) {
    const text = typeof data === "string" ? data : await inflate(data).catch(reportError);
    if (socket !== this.#socket) return;
    if (text) this.#listener.received(JSON.parse(text));
    else this.reconnect();
  }

  #drop() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  /** @param {number} within */
  #expectAnswer(within) {
    this.#awaitingAnswer = true;
    this.#next(() => this.reconnect(), within);
  }

  /**
   * @param {() => void} action
   * @param {number} delay
   */
  #next(action, delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}

/** Where the socket itself does not, as on Safari. @param {ArrayBuffer} data */
async function inflate(data) {
  const inflating = new DecompressionStream("deflate-raw");
  return new Response(new Response(data).body?.pipeThrough(inflating)).text();
}
