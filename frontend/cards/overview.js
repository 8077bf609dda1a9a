/** The cards themselves: those in use here, or those that a link shares. */
import { confirmed, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { insist, Refusal } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { describeDifference } from "./differences.js";
import { gallery, provenance, shelves, t } from "./gallery.js";
import { recallCardSet } from "./saved.js";
import { behindNotice, cardsInUse, replaceCardSet, syncCardSet } from "./sync.js";
import { cardName } from "./words.js";

/** @typedef {import("./set.js").CheckedCards} CheckedCards */
/** @typedef {import("../lib/dom.js").Child} Child */

/** @param {string} id */
function correctLink(id) {
  const label = t("correctCard", { card: cardName(id) });
  return h("a", { href: `/cards?correct#card-${id}`, "aria-label": label }, t("correct"));
}

/** @param {CheckedCards} set @param {Child} lead @param {(id: string) => Child} [action] */
function overview(set, lead, action) {
  const lines = set.differences.map((each) => h("li", null, describeDifference(each)));
  return [
    h(
      "div",
      { class: "illuminated editor-intro stack" },
      h("p", null, h("b", null, provenance(set))),
      lines.length > 0 &&
        h("details", null, h("summary", null, t("differences")), h("ul", null, lines)),
      lead,
    ),
    shelves(set.cards).map(([title, ids]) => [
      h("h2", null, title),
      gallery(set.cards, ids, action),
    ]),
  ];
}

/** @param {CheckedCards} set */
const inUse = (set) =>
  overview(
    set,
    [
      behindNotice(),
      h("p", null, t("honest")),
      h("a", { class: "button primary", href: "/cards?correct" }, t("match")),
    ],
    correctLink,
  );

/** @param {string} file @returns {Promise<CheckedCards | null>} null if one's own set stays */
async function adopt(file) {
  try {
    const mine = await syncCardSet();
    const hasOwn = mine?.own.length || Object.keys(recallCardSet().unsent).length;
    const question = { title: t("adoptTitle"), text: t("adoptText"), yes: t("adopt") };
    return hasOwn && !(await confirmed(question)) ? null : await replaceCardSet(file);
  } catch (error) {
    toast(explain(error), "bad");
    return null;
  }
}

/** @param {string} link @param {() => void} redraw @returns {Promise<() => Child>} */
async function shared(link, redraw) {
  /** @type {CheckedCards} */
  let set;
  try {
    set = await insist("GET", `/api/cards/shared/${encodeURIComponent(link)}`);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "not_found")) throw error;
    return () => h("p", { class: "notice" }, t("gone"), " ", h("a", { href: "/cards" }, t("ours")));
  }
  /** @type {CheckedCards | null} */
  let mine = null;
  const take = async () => {
    mine = await adopt(set.text);
    if (!mine) return;
    history.replaceState(history.state, "", "/cards");
    redraw();
    toast(t("adopted"), "good");
  };
  return () => (mine ? inUse(mine) : overview(set, button(t("adopt"), take, { class: "primary" })));
}

/** @type {import("./page.js").Screen} */
export async function open(redraw) {
  const link = new URLSearchParams(location.search).get("set");
  const body = link
    ? await shared(link, redraw)
    : await cardsInUse().then((set) => () => inUse(set));
  const drawn = () => document.getElementById(location.hash.slice(1))?.scrollIntoView();
  return { title: () => t("title"), body, drawn };
}
