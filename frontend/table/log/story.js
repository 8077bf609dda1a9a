// The log's facts, gathered into lines and rounds: one deed a line, with all that came of it.

/** @import {Fact, LogEntry, Owner} from "../../types.js" */
/**
 * @typedef {object} Line
 * @property {number} seq
 * @property {number | null} seat who made the move in which it happened
 * @property {Fact | {type: "payday"}} deed
 * @property {Fact[]} effects
 * @property {Owner | undefined} owner whose deed it is
 * @property {boolean} struck whether it was taken back
 */
/** @typedef {{round: number, lines: Line[], previous?: Chapter}} Chapter */

/** Facts that are told as the effects of a deed. */
const EFFECTS = new Set([
  "changed",
  "paid",
  "fell_short",
  "event_rolled",
  "hired",
  "expelled",
  "built",
  "unbuilt",
  "cubes_stored",
  "volley_began",
  "cubes_lost",
  "cube_removed",
]);
/** Facts that are effects when they follow their cause, and otherwise deeds of their own. */
const DEEDS_OR_EFFECTS = new Set(["entered", "cubes_placed"]);

/** @param {Line | undefined} line */
function isCause(line) {
  if (line?.deed.type === "acted") return line.deed.action !== "activate";
  return ["event_struck", "king_acted", "king_scouted"].includes(line?.deed.type ?? "");
}

/** @param {Fact} fact @param {Line | undefined} line the line so far */
function isEffect({ type }, line) {
  if (type === "recruited") return line?.deed.type === "acted";
  return DEEDS_OR_EFFECTS.has(type) ? isCause(line) : EFFECTS.has(type);
}

/** The numbers of the entries that were taken back. @param {LogEntry[]} log */
export const undoneIn = (log) =>
  new Set(log.flatMap(({ facts }) => facts.flatMap((f) => (f.type === "undone" ? [f.move] : []))));

/** @param {LogEntry[]} log @returns {Chapter[]} */
export function storyOf(log) {
  const undone = undoneIn(log);
  /** @type {Chapter[]} */
  const chapters = [{ round: 0, lines: [] }];
  for (const line of log.flatMap((entry) => linesOf(entry, undone.has(entry.seq)))) {
    if (line.deed.type === "round_began") {
      chapters.push({ round: line.deed.round, lines: [], previous: chapters.at(-1) });
    }
    chapters[chapters.length - 1].lines.push(line);
  }
  return chapters;
}

/** @param {LogEntry} entry @param {boolean} struck */
export function linesOf({ seq, seat, facts }, struck = false) {
  /** @type {Line[]} */
  const lines = [];
  /** What was paid before the deed that it paid for. @type {Fact[]} */
  let early = [];
  /** @param {Line["deed"]} deed */
  const begin = (deed) => {
    lines.push({ seq, seat, deed, effects: early, owner: ownerOf(deed), struck });
    early = [];
  };
  for (const fact of facts) {
    const current = lines.at(-1)?.deed.type ?? "";
    if (isPay(fact) && current !== "payday") begin({ type: "payday" });
    if (!isEffect(fact, lines.at(-1))) begin(fact);
    else if (current === "" || current === "timed_out") early.push(fact);
    else lines[lines.length - 1].effects.push(fact);
  }
  return lines;
}

/** @param {Fact} fact */
const isPay = (fact) => fact.type === "changed" && ["income", "wages"].includes(fact.cause);

/** @param {Line["deed"]} deed */
function ownerOf(deed) {
  if (deed.type === "rerolled") return deed.die.owner;
  if (deed.type === "king_acted" || deed.type === "king_scouted") return -1;
  return "owner" in deed ? deed.owner : undefined;
}

/** Where a line's deed was done, if on the board. @param {Line} line */
export function targetOf({ deed, effects }) {
  if (deed.type === "acted") return deed.target;
  if (deed.type === "entered") return `building:${deed.building}`;
  if (deed.type === "cubes_placed") return `event:${deed.event}`;
  if (deed.type !== "king_acted") return null;
  for (const effect of effects) {
    if (effect.type === "entered") return `building:${effect.building}`;
    if (effect.type === "hired") return `activity:${effect.activity}`;
    if (effect.type === "built") return "cathedral";
    if (effect.type === "cubes_placed") return `event:${effect.event}`;
  }
  return null;
}

/**
 * For each place, the rivals whose last move this round was made there.
 * @param {Chapter} chapter
 * @param {Owner | null} you
 */
export function lastMoves(chapter, you) {
  /** @type {Map<Owner, string>} */
  const latest = new Map();
  for (const line of chapter.lines) {
    const target = !line.struck && targetOf(line);
    const byNeutral = line.owner === -1 && line.deed.type !== "king_acted";
    if (line.owner === undefined || line.owner === you || line.struck || byNeutral) continue;
    if (target) latest.set(line.owner, target);
    else if (line.deed.type === "passed") latest.delete(line.owner);
  }
  /** @type {Map<string, Owner[]>} */
  const marks = new Map();
  for (const [owner, target] of latest) marks.set(target, [...(marks.get(target) ?? []), owner]);
  return marks;
}
