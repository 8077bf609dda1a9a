// A review's chances as lines to draw. Nothing here touches the page.

/** @typedef {{chances: number[], before_rolls: number[] | null}} Judged */
/** @typedef {{first_chances: number[], moves: Judged[]}} Chances */

/** @param {Chances} report @param {number} position */
export const chancesAt = ({ first_chances, moves }, position) =>
  moves[position - 1]?.chances ?? first_chances;

/** Where a side's band ends, with the bands stacked from the top. @param {number[]} chances @param {number} side */
export const edgeOf = (chances, side) =>
  chances.slice(0, side + 1).reduce((sum, chance) => sum + chance, 0);

/**
 * A band's lower edge. A decision is a slope, and the rolls after it are a vertical step.
 * @param {Chances} report @param {number} side
 * @returns {[position: number, depth: number][]}
 */
export function edge({ first_chances, moves }, side) {
  const stops = moves.flatMap(({ chances, before_rolls }, index) =>
    [...(before_rolls ? [before_rolls] : []), chances].map((each) => ({ at: index + 1, each })),
  );
  return [{ at: 0, each: first_chances }, ...stops].map(({ at, each }) => [at, edgeOf(each, side)]);
}

/** Whom the rolls after a move helped most, and by how much. @param {Judged} judged */
export function luckiest({ chances, before_rolls }) {
  if (!before_rolls) return null;
  const gains = chances.map((chance, side) => chance - before_rolls[side]);
  const gain = Math.max(...gains);
  return { side: gains.indexOf(gain), gain };
}
