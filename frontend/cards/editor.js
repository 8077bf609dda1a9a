/** The editor of a card set: its progress, its cards in the order of a sorted box, and its file. */
import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { language, listOf, translator } from "../lib/i18n.js";
import { insist } from "../net/api.js";
import { download, play, reset, upload } from "./actions.js";
import { Box } from "./box.js";
import { entry } from "./entry.js";
import { describeMistake, describeRefusal } from "./mistakes.js";
import { nextCard, returnToPlace } from "./place.js";
import { outlastsPage } from "./saved.js";
import { share } from "./share.js";
import { cardName } from "./words.js";

const t = translator("editor");
const STATES = ["reconstructed", "confirmed", "checked", "changed"];

/** The cards' ids under each heading. @param {Box} box @returns {Record<string, string[]>} */
function groups({ builtIn: { activities, events, characters } }) {
  const byLevel = Object.entries(activities).sort(([, a], [, b]) => a.level - b.level);
  /** @param {[string, {module: string | null}][]} cards @param {string | null} module */
  const ids = (cards, module = null) =>
    cards.filter(([, c]) => c.module === module).map(([id]) => id);
  const ofColour = (/** @type {string} */ colour) =>
    ids(byLevel.filter(([, c]) => c.colour === colour));
  const all = [...byLevel, ...Object.entries(events), ...Object.entries(characters)];
  const modules = new Set(all.flatMap(([, card]) => card.module ?? []));
  return {
    red: ofColour("red"),
    white: ofColour("white"),
    yellow: ofColour("yellow"),
    events: ids(Object.entries(events)),
    characters: [...ids(Object.entries(characters)), "characters"],
    ...Object.fromEntries([...modules].map((module) => [module, ids(all, module)])),
  };
}

/**
 * Counts the numbers and dice of the base game's activities and events, which every box has.
 * @param {Box} box
 */
function tally(box) {
  const { red, white, yellow, events } = groups(box);
  const values = [...red, ...white, ...yellow, ...events]
    .flatMap((id) => box.fields[id].confirmable.map((field) => ({ id, field })))
    .filter(({ field }) => field !== "calls");
  const doubtful = values.filter(({ id, field }) => box.isDoubtful(id, field));
  const done = doubtful.filter(({ id, field }) =>
    ["checked", "changed"].includes(box.state(id, field)),
  );
  return { all: values.length, doubtful: doubtful.length, done: done.length };
}

/** @param {Box} box */
function introduction(box) {
  const { all, doubtful, done } = tally(box);
  const onchange = (/** @type {any} */ { target }) => upload(box, target);
  const legend = STATES.map((state) =>
    h("li", { "data-state": state }, h("i"), t(`state.${state}`)),
  );
  const refused = box.refusedFile;
  return h(
    "div",
    { class: "illuminated editor-intro" },
    h("p", { class: "initial" }, t("intro", { confirmed: all - doubtful, total: all })),
    h("p", null, t("how")),
    h("ul", { class: "editor-legend" }, legend),
    h(
      "div",
      { class: "row" },
      button(t(done > 0 ? "continue" : "start"), () => nextCard(null), { class: "primary" }),
      h(
        "label",
        { class: "button editor-upload" },
        icon("upload"),
        t("upload"),
        h("input", { type: "file", class: "visually-hidden", onchange }),
      ),
      h("a", { href: "/cards" }, t("allCards")),
    ),
    refused &&
      h(
        "p",
        { class: "notice bad", role: "alert" },
        t("notLoaded", { file: refused.name, cause: describeRefusal(refused.error, true) }),
      ),
  );
}

/** @param {Box} box @returns {{words: import("../lib/dom.js").Child, wrong?: boolean}} */
function status(box) {
  if (box.saving) return { words: t("saving") };
  if (box.trouble) {
    const retry = button(t("retry"), () => box.save(), { class: "small" });
    const kept = outlastsPage() && t("kept");
    return { words: [describeRefusal(box.trouble), " ", kept, " ", retry], wrong: true };
  }
  const refused = new Set(box.mistakes.map(({ card }) => (card ? cardName(card) : t("name"))));
  if (refused.size > 0)
    return { words: t("leftOut", { cards: listOf([...refused]) }), wrong: true };
  const n = box.saved.changes;
  if (box.own?.player) return { words: t("savedEverywhere", { n }) };
  if (!outlastsPage()) return { words: t("notKept"), wrong: true };
  return { words: n > 0 ? t("saved", { n }) : t("unchanged") };
}

/** Stays in view: how far along the owner is, and a way to any card. @param {Box} box */
function progress(box) {
  const { doubtful, done } = tally(box);
  const ids = Object.values(groups(box)).flat();
  ids.sort((a, b) => cardName(a).localeCompare(cardName(b), language()));
  const onchange = (/** @type {any} */ { target }) =>
    document.getElementById(target.value)?.scrollIntoView();
  const { words, wrong } = status(box);
  return h(
    "div",
    { class: "editor-progress" },
    h(
      "label",
      null,
      h("b", null, t("progress", { done, total: doubtful })),
      h("progress", { max: doubtful, defaultValue: done }),
    ),
    h(
      "select",
      { "aria-label": t("find"), onchange },
      h("option", { value: "" }, t("find")),
      h("option", { value: "editor-end" }, t("playTitle")),
      ids.map((id) => h("option", { key: id, value: `card-${id}` }, cardName(id))),
    ),
    h(
      "p",
      { class: ["editor-status", wrong && "editor-wrong"], role: wrong ? "status" : null },
      words,
    ),
  );
}

/** @param {Box} box */
function conclusion(box) {
  const oninput = (/** @type {any} */ { target }) => box.rename(target.value);
  // The server trims a name, which must not take the space from under the owner's fingers.
  const isTyping = document.activeElement?.id === "editor-name";
  const name = {
    id: "editor-name",
    value: isTyping ? undefined : box.name,
    maxlength: 60,
    oninput,
  };
  const badName = box.mistakes.find(({ card }) => !card);
  return h(
    "section",
    { id: "editor-end", class: "illuminated editor-intro stack" },
    h("h2", null, t("playTitle")),
    h("p", null, t("playText")),
    h(
      "label",
      { class: "field" },
      t("name"),
      h("input", { ...name, placeholder: t("defaultName") }),
    ),
    badName && h("p", { class: "notice bad", role: "alert" }, describeMistake(badName)),
    button(t("play"), () => play(box), { class: "primary editor-play" }),
    h(
      "div",
      { class: "row" },
      button(t("share"), () => share(box), { icon: "link" }),
      button(t("download"), () => download(box), { icon: "download" }),
      button(t("reset"), () => reset(box), { icon: "trash", class: "quiet" }),
    ),
  );
}

/** @param {Box} box */
const editor = (box) => [
  introduction(box),
  h(
    "div",
    null,
    progress(box),
    Object.entries(groups(box)).map(([group, ids]) => [
      h("h2", null, t(`group.${group}`)),
      h(
        "ul",
        { class: "editor-cards" },
        ids.map((id) => entry(box, id)),
      ),
    ]),
    conclusion(box),
  ),
];

/** @type {import("./page.js").Screen} */
export async function open(redraw) {
  const box = new Box(await insist("GET", "/api/cards/form"), () => t("defaultName"), redraw);
  await box.save();
  // Without the set as it is, the boxes would show numbers that are not its own.
  if (box.trouble) throw box.trouble;
  for (const moment of ["focus", "online"]) addEventListener(moment, () => box.save());
  document.addEventListener("visibilitychange", () => box.save());
  return { title: () => t("title"), body: () => editor(box), drawn: returnToPlace };
}
