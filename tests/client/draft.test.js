import assert from "node:assert/strict";
import { test } from "node:test";
import { MoveDraft } from "../../frontend/table/move/draft.js";

const settled = () => new Promise((done) => setImmediate(done));

/** A draft on its player's turn, and the questions that its server has yet to answer. */
function onTurn() {
  const asked = [];
  const session = {
    view: { you: 0, turn: 0, status: "playing", phase: "action", players: [{}] },
    log: [{ seq: 1 }],
    firstAdvice: { dice: [], offers: {} },
    advise: ({ dice }) =>
      new Promise((resolve, reject) =>
        asked.push({ dice, answer: () => resolve({ dice, offers: {} }), fail: reject }),
      ),
  };
  const draft = new MoveDraft(session, () => {});
  draft.follow();
  return { draft, session, asked };
}

test("advice that came while the finger was down shows with the tap, and not before", async () => {
  const { draft, asked } = onTurn();
  draft.expectDie(3);
  asked[0].answer();
  await settled();
  assert.deepEqual([draft.dice, draft.advice.dice], [[], []]);

  draft.toggleDie(3);
  assert.deepEqual([draft.advice.dice, draft.asking, asked.length], [[3], null, 1]);
});

test("a tap waits for the question that is already on its way", async () => {
  const { draft, asked } = onTurn();
  draft.expectDie(3);
  draft.toggleDie(3);
  asked[0].answer();
  await draft.asking;
  assert.deepEqual([draft.advice.dice, asked.length], [[3], 1]);
});

test("early advice serves neither another die, nor a later position, nor after a failure", async () => {
  const { draft, session, asked } = onTurn();
  draft.expectDie(3);
  draft.toggleDie(4);

  draft.clear();
  draft.expectDie(5);
  asked.at(-1).answer();
  await settled();
  session.log.push({ seq: 2 });
  draft.follow();
  draft.toggleDie(5);

  draft.expectDie(6);
  asked.at(-1).fail(new Error("lost"));
  await settled();
  draft.toggleDie(6);

  const questions = asked.map(({ dice }) => dice.join("+"));
  assert.deepEqual(questions, ["3", "4", "5", "5", "5+6", "5+6"]);
});
