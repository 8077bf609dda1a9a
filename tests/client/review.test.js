import assert from "node:assert/strict";
import { test } from "node:test";
import { chancesAt, edge, luckiest } from "../../frontend/review/curves.js";

const report = {
  first_chances: [0.5, 0.25, 0.25],
  moves: [
    { chances: [0.25, 0.5, 0.25], before_rolls: null },
    { chances: [0.125, 0.125, 0.75], before_rolls: [0.25, 0.25, 0.5] },
  ],
};

test("a decision is a slope, and the rolls after it are a step", () => {
  assert.equal(edge(report, 1).join(" "), "0,0.75 1,0.75 2,0.5 2,0.25");
  assert.deepEqual(chancesAt(report, 0), report.first_chances);
  assert.deepEqual(chancesAt(report, 1), report.moves[0].chances);
});

test("luck goes to the side that the rolls helped most", () => {
  assert.deepEqual(report.moves.map(luckiest), [null, { side: 2, gain: 0.25 }]);
});
