import assert from "node:assert/strict";
import { mock, test } from "node:test";

/** The socket that the session opened last. */
let socket;

class FakeSocket {
  static OPEN = 1;
  readyState = 1;
  sent = [];
  constructor() {
    socket = this;
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
}

const listens = { addEventListener() {} };
Object.assign(globalThis, {
  WebSocket: FakeSocket,
  window: listens,
  document: listens,
  ...listens,
});
globalThis.reportError = assert.ifError;
globalThis.location = { origin: "http://troyes.invalid" };
mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
const { Session } = await import("../../frontend/net/session.js");

/** Answers a hello as a server would whose room has these facts, by `seq`. */
async function greet(facts) {
  socket.onopen();
  const lines = Object.entries(facts).map(([seq, fact]) => ({ seq: +seq, facts: [fact] }));
  const from = lines.findIndex(({ seq }) => seq === socket.sent[0].log_from);
  const log = { log: lines.slice(Math.max(from, 0)), log_from: lines[from]?.seq ?? null };
  const snapshot = { type: "snapshot", seq: 6, view: { you: 0 }, chat: [], now: 0, ...log };
  for (const message of [{ type: "held", holdings: [{ seat: 0 }] }, snapshot]) {
    socket.onmessage({ data: JSON.stringify(message) });
  }
  await new Promise(setImmediate);
}

const SEEN = { 3: "start", 4: "build", 5: "pass" };
for (const [name, facts, seq] of [
  ["a restart", SEEN, 6],
  ["a restore, and another last move", { ...SEEN, 5: "farm" }, 0],
  ["a restore, and the same last move", { ...SEEN, 4: "farm" }, 0],
  ["a restore, and a move where the tab saw chat", { ...SEEN, 6: "farm" }, 0],
]) {
  test(`after ${name}, a waiting move is sent with seq ${seq}`, async () => {
    const credentials = () => ({ token: null, others: [], only_others: false });
    const session = new Session("room", { credentials, changed() {}, signedOut() {} });
    await greet(SEEN);
    socket.onclose();
    session.send({ type: "pass" });
    mock.timers.tick(1000);

    await greet(facts);

    assert.equal(socket.sent.find(({ type }) => type === "command").seq, seq);
    session.close();
  });
}
