// Why the computer would make a move, in the page's language.

import { icon } from "../art/icons.js";
import { cardName } from "../cards/words.js";
import { h } from "../lib/dom.js";
import { loadStyles } from "../lib/files.js";
import { language, listOf, translator } from "../lib/i18n.js";
import { isolated } from "../room/words.js";
import { sentences } from "./sentences.js";

/** @typedef {{players: readonly {name: string}[]}} Seated */

const t = translator("why");
loadStyles("/static/hint/reason.css");

/** @param {Seated} view @param {import("./sentences.js").Why} why */
export const whyText = (view, why) =>
  sentences(why, {
    t,
    list: listOf,
    card: cardName,
    name: (owner) => isolated(view.players[owner]?.name ?? ""),
    number: (number) => number.toLocaleString(language()),
  });

/** The same move may come back from the table with its defaults spelled out. @param {any} move */
const gist = ({ type, dice = [], die, activity, event, building, space, cube }) =>
  JSON.stringify([type, dice.toSorted(), die, activity, event, building, space, cube ?? null]);

/**
 * A hint's reason, as long as the move in hand is the hinted one.
 * @param {Seated} view
 * @param {Pick<import("../net/schema.js").Hint, "command" | "why">} hint
 * @param {unknown} inHand
 */
export function reasonFor(view, { command, why }, inHand) {
  if (!inHand || gist(inHand) !== gist(command)) return null;
  return h("p", { class: "hint-reason", role: "status" }, icon("hint"), whyText(view, why));
}
