// Which card set a table plays with, how it differs from the built-in one, and the host's choice.

import { savedCardSet } from "../../cards/saved.js";
import { behindNotice, refreshCardSet } from "../../cards/sync.js";
import { h } from "../../lib/dom.js";
import { button } from "../../lib/forms.js";
import { whenDrawn } from "../../lib/lazy.js";
import { insist, Refusal } from "../../net/api.js";
import { lobbyText } from "./words.js";

/** @typedef {import("../visit.js").Visit} Visit */

/**
 * By a set's file (null for the server's own), its differences as JSON; null until they are known.
 * @type {Map<string | null, string | null>}
 */
const differencesOf = new Map([["", "[]"]]);

/** The host may have corrected their set on another device. */
let refreshed = false;

const wording = whenDrawn(() => import("../../cards/differences.js"));

/**
 * @param {Visit} visit
 * @param {boolean} editable
 */
export function cardSetChoice(visit, editable) {
  const { cards, card_differences: differences } = visit.view;
  const n = differences.length;
  const name = n === 0 ? lobbyText("builtIn") : cards.name || lobbyText("edited");
  const lines = differences.map((difference) =>
    h("li", null, wording(visit.redraw)?.describeDifference(difference)),
  );
  return h(
    "div",
    { class: "card-set" },
    h("p", { class: "option" }, lobbyText("cards"), h("strong", null, h("bdi", null, name))),
    n > 0 &&
      h(
        "details",
        null,
        h("summary", null, lobbyText("differences", { n })),
        h("ul", { tabindex: 0 }, lines),
      ),
    editable && h("div", { class: "row" }, otherSets(visit)),
  );
}

/** @param {Visit} visit */
function otherSets(visit) {
  if (!refreshed) refreshCardSet().then(() => visit.redraw());
  refreshed = true;
  const sets = { useBuiltIn: "", useServers: null, useMine: savedCardSet()?.file };
  const offered = new Set([JSON.stringify(visit.view.card_differences)]);
  const buttons = Object.entries(sets).map(([label, cards]) => {
    if (cards === undefined) return null;
    if (!differencesOf.has(cards)) learnDifferences(cards).then(() => visit.redraw());
    const differences = differencesOf.get(cards);
    if (!differences || offered.has(differences)) return null;
    offered.add(differences);
    const use = () => visit.attempt({ type: "set_cards", cards });
    return button(lobbyText(label), use, { class: "small" });
  });
  return [buttons, h("a", { href: "/cards?correct" }, lobbyText("matchMyBox")), behindNotice()];
}

/** @param {string | null} file */
async function learnDifferences(file) {
  differencesOf.set(file, null);
  try {
    const { differences } = await (file === null
      ? insist("GET", "/api/cards/default")
      : insist("POST", "/api/cards/check", { body: new Blob([file]) }));
    differencesOf.set(file, JSON.stringify(differences));
  } catch (error) {
    // A set that the server refuses, or cannot tell us of, is not offered.
    if (!(error instanceof Refusal)) throw error;
  }
}
