/** The player's manual: its chapters and its table of contents, for the page and the dialog. */
import { building, emblem } from "../art/scenes.js";
import { h } from "../lib/dom.js";
import { translator } from "../lib/i18n.js";
import { expansion } from "./expansion.js";
import { overview } from "./overview.js";
import { list, paragraphs, section, t, table } from "./prose.js";
import { bonusCards, reference } from "./reference.js";
import { search } from "./search.js";

/** @typedef {import("../cards/set.js").CardSet} CardSet */
/** @typedef {import("../types.js").View} View */

const SETUPS = [
  [2, 4, 6, 2],
  [3, 5, 5, 1],
  [4, 6, 4, 1],
];
/** The parts of the rules, each with the picture in its margin. */
const RULES = {
  events: emblem("drought"),
  black: emblem("marauding"),
  group: emblem("merchant"),
  activity: emblem("blacksmith"),
  delayed: emblem("monk"),
  cathedral: building("cathedral"),
  fight: emblem("skirmishes"),
  place: building("city_hall"),
  farm: building("farm"),
  pass: null,
  influence: emblem("diplomat"),
};
const MARGINS = ["< 0", "0–5", "6–10", "11–15", "16–20", "> 20"];
const RULINGS = ["onGame", "onEvents", "onActions", "onCards", "onBonus", "onExpansion", "onSolo"];

const rules = () => [
  section(
    "setup",
    table(["table.players", "table.rounds", "table.citizens", "table.characters"], SETUPS),
    paragraphs("setup"),
  ),
  section("round", list("round", "ol")),
  Object.entries(RULES).map(([part, picture]) =>
    section(part, picture && h("div", { class: "manual-miniature" }, picture), paragraphs(part)),
  ),
  section("end", list("end", "ol")),
];

const kingsActions = () =>
  table(
    ["king.roll", "king.action", "king.dice"],
    [
      ["2, 12", t("king.2"), 3],
      ["3, 11", t("king.3"), 2],
      ["4, 10", t("king.4"), 1],
      ["5, 9", t("king.5"), t("king.perBanner")],
      ["6", t("king.6"), 1],
      ["7", t("king.7"), 2],
      ["8", t("king.8"), 0],
    ],
  );

const finalText = translator("final");

const ranks = () =>
  table(
    ["ranks.margin", "ranks.title"],
    MARGINS.map((margin, rank) => [margin, finalText(`rank.${rank}`)]),
  );

const solo = () => [
  paragraphs("solo", true),
  section("royalSetup"),
  section("royalRound", paragraphs("royalRound"), kingsActions()),
  section("royalCards"),
  section("royalEnd", paragraphs("royalEnd"), ranks()),
];

/** @type {Record<string, (cards: CardSet, view?: View) => import("../lib/dom.js").Child>} */
const CHAPTERS = {
  overview,
  rules,
  bonus: (cards) => [paragraphs("bonus", true), bonusCards(cards)],
  expansion,
  solo,
  reference,
  online: () => paragraphs("online"),
  decided: () => [
    paragraphs("decided", true),
    RULINGS.map((part) => section(part, list(part, "ul"))),
  ],
};

/** Moves the reader without touching the address, which at a table is the table's.
 * @param {string} chapter */
function turnTo(chapter) {
  const title = document.querySelector(`#manual-${chapter} h2`);
  if (title instanceof HTMLElement) title.focus({ preventScroll: true });
  document.getElementById(`manual-${chapter}`)?.scrollIntoView();
}

/** Links on a wide screen, and one menu that stays in reach on a narrow one. */
function contents() {
  const chapters = Object.keys(CHAPTERS);
  const links = chapters.map((chapter) => {
    const onclick = (/** @type {Event} */ event) => {
      event.preventDefault();
      turnTo(chapter);
    };
    return h("a", { href: `#manual-${chapter}`, onclick }, t(chapter));
  });
  const onchange = (/** @type {any} */ { target }) =>
    document.getElementById(`manual-${target.value}`)?.scrollIntoView();
  const options = chapters.map((chapter) => h("option", { value: chapter }, t(chapter)));
  return h(
    "nav",
    { "aria-label": t("contents") },
    search(),
    links,
    h("select", { "aria-label": t("contents"), onchange }, options),
  );
}

/** Has the contents mark the chapter that crosses the upper part of the screen.
 * @param {HTMLElement} book */
function followReader(book) {
  const mark = (/** @type {IntersectionObserverEntry[]} */ entries) => {
    const id = entries.findLast((entry) => entry.isIntersecting)?.target.id;
    const menu = book.querySelector("select");
    if (!id || !menu) return;
    menu.value = id.replace("manual-", "");
    for (const link of book.querySelectorAll("nav a")) {
      link.ariaCurrent = link.getAttribute("href") === `#${id}` ? "true" : null;
    }
  };
  const observer = new IntersectionObserver(mark, { rootMargin: "-35% 0px -64%" });
  for (const chapter of book.querySelectorAll("section")) observer.observe(chapter);
}

/** @param {CardSet} cards @param {View} [view] the game that the reader comes from */
export function manual(cards, view) {
  const chapters = Object.entries(CHAPTERS).map(([chapter, body]) =>
    h(
      "section",
      { id: `manual-${chapter}` },
      h("h2", { tabindex: -1 }, t(chapter)),
      body(cards, view),
      h("hr", { class: "vine" }),
    ),
  );
  return h(
    "div",
    { class: "manual", ref: followReader },
    contents(),
    h("div", { class: "manual-text" }, chapters),
  );
}
