// What happened since your last move, shown when you come back to a slow game.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { recall, remember } from "../lib/storage.js";
import { lineContent } from "../table/log/log.js";
import { storyOf } from "../table/log/story.js";
import { t } from "./words.js";

/** @typedef {import("./visit.js").Visit} Visit */

/** In a brisk game, a reload or a glance at another tab is not a return. */
const AWAY_MS = 5 * 60_000;

/** A phone that wakes needs a moment to learn what it has missed. */
const CATCH_UP_MS = 10_000;

let shownAt = Date.now();
document.addEventListener("visibilitychange", () => {
  shownAt = Date.now();
});

/** @param {Visit} visit */
function linesSinceMyMove({ log, view }) {
  if (view.you === null || view.status !== "playing") return [];
  const lines = storyOf(log)
    .flatMap((chapter) => chapter.lines)
    .filter(({ struck, deed }) => !struck && deed.type !== "undone");
  // What a bot did in my place, when my time ran out or while it stood in, is news to me.
  const byBot = new Set(
    lines.filter(({ deed }) => deed.type === "timed_out").map(({ seq }) => seq),
  );
  let standIn = false;
  let mine = -1;
  for (const [index, { deed, owner, seq }] of lines.entries()) {
    if (deed.type === "stand_in_began" && deed.seat === view.you) standIn = true;
    if (deed.type === "stand_in_ended" && deed.seat === view.you) standIn = false;
    if (owner === view.you && !standIn && !byBot.has(seq)) mine = index;
  }
  return lines.slice(mine + 1);
}

/** @param {Visit} visit */
export const hasRecap = (visit) => linesSinceMyMove(visit).length > 0;

/** @param {Visit} visit */
export function openRecap(visit) {
  const lines = linesSinceMyMove(visit);
  const body = (/** @type {import("../lib/dialog.js").Dialog} */ dialog) => [
    h(
      "ol",
      { tabindex: 0 },
      lines.map((line) => h("li", { class: "log-line" }, lineContent(visit.game, line))),
    ),
    h(
      "div",
      { class: "actions" },
      button(t("backToTable"), dialog.close, { class: "primary", autofocus: true }),
    ),
  ];
  openDialog(() => t("recap"), body, "recap");
}

/**
 * Notes how far the player has seen, and opens the recap if he has missed something while away.
 * @param {Visit} visit
 */
export function recapOnReturn(visit) {
  if (visit.view.you === null || document.hidden) return;
  const memory = `seen.${visit.room}`;
  const seen = recall(memory, { seq: Infinity, at: 0 });
  const seq = visit.log.at(-1)?.seq ?? 0;
  if (seq === seen.seq) return;
  remember(memory, { seq, at: Date.now() });
  const justBack = Date.now() - shownAt < CATCH_UP_MS && shownAt - seen.at > AWAY_MS;
  if (justBack && seq > seen.seq && hasRecap(visit)) openRecap(visit);
}
