// A card's effect as a formula of figures and signs, for a tile that has no room for its words.

import { icon } from "../art/icons.js";
import { coin, die, influence, vp } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { translator } from "../lib/i18n.js";
import { cardLine } from "./words.js";

/** @typedef {import("../lib/dom.js").Child} Child */

const t = translator("gists");

/** @param {string} id an activity or an event @param {import("./words.js").Game} game */
export function gist(id, game) {
  const activity = game.cards.activities[id];
  const amounts = (activity ?? game.cards.events[id]).effect;
  /** @param {number | undefined} n @param {Child} token */
  const figure = (n, token) => h("b", null, n, token);
  const formula = t.nodes(game.solo && t.has(`${id}.solo`) ? `${id}.solo` : id, {
    ...amounts,
    deniers: figure(amounts.deniers, coin()),
    price: figure(amounts.cost, coin()),
    influence: figure(amounts.influence, influence()),
    cost: figure(amounts.cost, influence()),
    vp: figure(amounts.vp, vp()),
    black_dice: figure(amounts.black_dice, die("black", 0)),
    red_dice: figure(amounts.multiple, die("red", 0)),
    white_dice: figure(amounts.multiple, die("white", 0)),
    yellow_dice: figure(amounts.multiple, die("yellow", 0)),
    red: die("red", 0),
    white: die("white", 0),
    yellow: die("yellow", 0),
    // In outline, so that neither is taken for a piece on the card.
    cube: icon("cube"),
    citizen: icon("citizen"),
  });
  return h(
    "span",
    { class: "card-gist", role: "img", "aria-label": cardLine(id, game) },
    activity?.delayed && [icon("cube"), ": "],
    formula,
  );
}

/** In a word, what a character counts. @param {string} id */
export const counted = (id) => t(id);
