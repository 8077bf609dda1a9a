import assert from "node:assert/strict";
import { test } from "node:test";
import { applyPatch } from "../../frontend/net/patch.js";

const view = () => ({ dice: [{ value: 1 }, { value: 2 }], "a/b": { "c~d": 1 }, cards: { war: 3 } });
const add = (path, value) => ({ op: "add", path, value });
const replace = (path, value) => ({ op: "replace", path, value });
const remove = (path) => ({ op: "remove", path });

// Each patch, with the part of the view that it changes.
const FITTING = [
  [[add("/dice/-", 7)], { dice: [{ value: 1 }, { value: 2 }, 7] }],
  [[add("/dice/1", 7), remove("/dice/0")], { dice: [7, { value: 2 }] }],
  [[add("/cards/war", null)], { cards: { war: null } }],
  [[replace("/dice/1/value", false)], { dice: [{ value: 1 }, { value: false }] }],
  [[replace("/a~1b/c~0d", 2)], { "a/b": { "c~d": 2 } }],
  [[remove("/cards/war"), add("/cards/", 0)], { cards: { "": 0 } }],
];
const UNFITTING = [
  add("/dice/3", 7),
  replace("/dice/2", 7),
  remove("/cards/heresy"),
  add("/cards/war/cubes", 1),
];

for (const [patch, changed] of FITTING) {
  test(`${JSON.stringify(patch)} applies, and leaves the old view alone`, () => {
    const old = view();

    assert.deepEqual(applyPatch(old, patch), { ...view(), ...changed });
    assert.deepEqual(old, view());
  });
}

test("the empty path is the whole view", () => {
  assert.deepEqual(applyPatch(view(), [replace("", { new: 1 })]), { new: 1 });
});

for (const operation of UNFITTING) {
  test(`${JSON.stringify(operation)} does not fit`, () => {
    const old = view();

    assert.throws(() => applyPatch(old, [operation]), new RegExp(`at ${operation.path}$`));
    assert.deepEqual(old, view());
  });
}
