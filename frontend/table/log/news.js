// What has happened since the reader last acted, and of that what bears on the score.

/** @import {Owner} from "../../types.js" */
/** @import {Line} from "./story.js" */

/** Facing a black die does not count: it comes before one has seen how the last round ended. */
const NOT_ACTING = ["defended", "conceded", "rerolled", "flipped"];

/**
 * The lines after the reader's last action. A spectator gets those of the last move.
 * @param {Line[]} lines @param {Owner | null} you
 */
export function sinceActing(lines, you) {
  const standing = lines.filter(({ struck }) => !struck);
  if (you === null) return standing.filter(({ seq }) => seq === standing.at(-1)?.seq);
  /** @param {Line} line */
  const isOwn = ({ seat, owner, deed }) =>
    seat === you && owner === you && !NOT_ACTING.includes(deed.type);
  // One move can go on by itself, through the King's turns and the reader's further passes.
  const last = standing.findLast(isOwn)?.seq;
  return standing.slice(standing.findIndex((line) => line.seq === last && isOwn(line)) + 1);
}

/** @param {Line} line */
export const bearsOnScore = ({ deed, effects }) =>
  ["countered", "character_scored"].includes(deed.type) ||
  effects.some((fact) => fact.type === "changed" && fact.resource === "vp");
