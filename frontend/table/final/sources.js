// Where the VP that were won during the game came from, by the gains and losses in the log.

import { undoneIn } from "../log/story.js";

/** @import {Facts, LogEntry, Owner, View} from "../../types.js" */

const ORDER = ["activities", "events", "cathedral", "characters", "king", "other", "losses"];

/** @param {View} view @param {Facts["changed"]} change */
function sourceOf(view, { cause, amount }) {
  if (amount < 0) return "losses";
  if (cause in view.cards.activities) return "activities";
  if (cause in view.cards.events) return "events";
  if (cause in view.thresholds) return "characters";
  return ORDER.includes(cause) ? cause : "other";
}

/**
 * Each source that counted for someone, with every side's VP from it.
 * @param {View} view @param {LogEntry[]} log @returns {[string, Map<Owner, number>][]}
 */
export function sources(view, log) {
  const undone = undoneIn(log);
  const sums = new Map(
    ORDER.map((source) => [source, /** @type {Map<Owner, number>} */ (new Map())]),
  );
  for (const fact of log.flatMap(({ seq, facts }) => (undone.has(seq) ? [] : facts))) {
    if (fact.type !== "changed" || fact.resource !== "vp") continue;
    const sum = sums.get(sourceOf(view, fact));
    sum?.set(fact.owner, (sum.get(fact.owner) ?? 0) + fact.amount);
  }
  return [...sums].filter(([, sum]) => sum.size > 0);
}
