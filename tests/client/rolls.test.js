import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkRolls, fingerprintOf } from "../../frontend/replay/rolls.js";
import { hex, hmac, sha256 } from "../../frontend/replay/sha256.js";

function storedGame() {
  const game = JSON.parse(readFileSync(new URL("../stored/format-1/game.json", import.meta.url)));
  return { ...game, facts: [game.opening, ...game.moves].flatMap(({ facts }) => facts) };
}

test("the hashes are Node's, at every length around the blocks' ends", () => {
  for (let length = 0; length < 200; length++) {
    const data = Uint8Array.from({ length }, (_, i) => i * 37 + length);
    assert.equal(hex(sha256(data)), createHash("sha256").update(data).digest("hex"));
    assert.equal(hex(hmac(data, data)), createHmac("sha256", data).update(data).digest("hex"));
  }
});

test("a stored game's seed gives its fingerprint and all of its dice", () => {
  const { seed, seed_hash, facts } = storedGame();
  assert.equal(fingerprintOf(seed), seed_hash);
  assert.deepEqual(checkRolls(seed, facts), { rolls: 76, wrongIn: null });
});

test("one steered die is found, with its round", () => {
  const { seed, facts } = storedGame();
  const [die] = facts.filter(({ type }) => type === "workforce_rolled")[1].dice;
  die.value = (die.value % 6) + 1;
  assert.equal(checkRolls(seed, facts).wrongIn, 2);
});
