// The page's own check of a game's rolls against its seed, by the formula in docs/records.md.
// It repeats the server's work on purpose: a check that asked the server would show nothing.

import { hex, hmac, sha256 } from "./sha256.js";

/** @import {Fact, Owner} from "../types.js" */

const TABLE = -1;

/** @param {string} text */
const bytes = (text) => new TextEncoder().encode(text);

/** @param {string} seed */
export const fingerprintOf = (seed) => hex(sha256(bytes(seed)));

/**
 * How many dice the facts roll, and the first round with one that the seed does not give.
 * @param {string} seed @param {Fact[]} facts
 */
export function checkRolls(seed, facts) {
  /** @type {Map<string, number>} */
  const drawn = new Map();
  let [round, rolls, shooter] = [0, 0, ""];
  /** @param {string} purpose @param {Owner} owner */
  const roll = (purpose, owner) => {
    const key = `${round}:${purpose}:${owner}`;
    const index = drawn.get(key) ?? 0;
    drawn.set(key, index + 1);
    rolls++;
    return (
      1 + hmac(bytes(seed), bytes(`${key}:${index}`)).reduce((n, byte) => (n * 256 + byte) % 6, 0)
    );
  };
  /** Dice that are told sorted. @param {string} purpose @param {number[]} values */
  const handful = (purpose, values) =>
    String(values.map(() => roll(purpose, TABLE)).sort()) === String(values.toSorted());
  /** @param {Fact} fact */
  const agrees = (fact) => {
    switch (fact.type) {
      case "workforce_rolled":
        return fact.dice.every(({ owner, value }) => value === roll("workforce", owner));
      case "rerolled":
        return fact.die.value === roll("reroll", fact.die.owner);
      case "shot":
        return fact.value === roll(shooter, fact.owner);
      case "event_rolled":
        return fact.value === roll(fact.building, TABLE);
      case "king_acted":
        return fact.values.every((value) => value === roll("decree", TABLE));
      case "king_scouted":
        return handful(
          "scouts",
          fact.dice.map(({ value }) => value),
        );
      case "black_dice_rolled":
        return handful("black", fact.values);
      default:
        return true;
    }
  };
  for (const fact of facts) {
    if (fact.type === "round_began") round = fact.round;
    if (fact.type === "volley_began") shooter = fact.activity;
    if (!agrees(fact)) return { rolls, wrongIn: round };
  }
  return { rolls, wrongIn: null };
}
