/** The editor of a card set: its progress, its cards in the order of a sorted box, and its file. */
import { icon } from "../art/icons.js";
import { confirmed, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { saveAs } from "../lib/files.js";
import { button } from "../lib/forms.js";
import { language, listOf, translator } from "../lib/i18n.js";
import { entry } from "./entry.js";
import { describeMistake } from "./mistakes.js";
import { cardName } from "./words.js";

/** @typedef {import("./box.js").Box} Box */

const t = translator("editor");
const STATES = ["reconstructed", "confirmed", "checked", "changed"];

/** The cards' ids under each heading. @param {Box} box @returns {Record<string, string[]>} */
function groups({ builtIn: { activities, events } }) {
  const byLevel = Object.entries(activities).sort(([, a], [, b]) => a.level - b.level);
  const ofColour = (/** @type {string} */ colour) =>
    byLevel.filter(([, card]) => card.colour === colour && !card.bonus).map(([id]) => id);
  return {
    red: ofColour("red"),
    white: ofColour("white"),
    yellow: ofColour("yellow"),
    events: Object.keys(events).filter((id) => !events[id].bonus),
    bonus: [...byLevel, ...Object.entries(events)].filter(([, c]) => c.bonus).map(([id]) => id),
  };
}

/**
 * Counts the numbers and dice of the base game: not every box has the bonus cards.
 * @param {Box} box
 */
function tally(box) {
  const { bonus: _, ...base } = groups(box);
  const values = Object.values(base)
    .flat()
    .flatMap((id) => box.fields(id).map((field) => ({ id, field })))
    .filter(({ field }) => field !== "calls");
  const doubtful = values.filter(({ id, field }) => !box.original(id).confirmed.includes(field));
  const done = doubtful.filter(({ id, field }) => box.state(id, field) !== "reconstructed");
  return { all: values.length, doubtful: doubtful.length, done: done.length };
}

/** @param {Box} box @param {HTMLInputElement} picker */
async function upload(box, picker) {
  const file = picker.files?.[0];
  if (!file) return;
  try {
    const adopt = await box.read(file);
    box.refusedFile = null;
    const question = { title: t("replaceTitle"), text: t("replaceText"), yes: t("replace") };
    if (Object.keys(box.saved.entries).length === 0 || (await confirmed(question))) {
      adopt();
      toast(t("uploaded"), "good");
    }
  } catch (error) {
    box.refusedFile = { name: file.name, error };
  }
  // So that the same file, once mended, can be picked again.
  picker.value = "";
  box.redraw();
}

/** @param {Box} box */
async function download(box) {
  box.save();
  await box.saving;
  if (box.trouble) return;
  saveAs(new Blob([box.saved.file], { type: "application/toml" }), "troyes-cards.toml");
}

/** @param {Box} box */
async function reset(box) {
  if (await confirmed({ title: t("resetTitle"), text: t("resetText"), yes: t("reset") }))
    box.reset();
}

/** @param {Box} box */
function introduction(box) {
  const { all, doubtful } = tally(box);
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
      h(
        "label",
        { class: "button editor-upload" },
        icon("upload"),
        t("upload"),
        h("input", { type: "file", class: "visually-hidden", onchange }),
      ),
      button(t("download"), () => download(box), { icon: "download" }),
      button(t("reset"), () => reset(box), { icon: "trash", class: "quiet" }),
    ),
    refused &&
      h(
        "p",
        { class: "notice bad", role: "alert" },
        t("notLoaded", { file: refused.name, cause: describeMistake(refused.error, true) }),
      ),
  );
}

/** @param {Box} box */
function status(box) {
  if (box.saving) return t("saving");
  if (box.trouble) {
    const retry = button(t("retry"), () => box.save(), { class: "small" });
    return [describeMistake(box.trouble), " ", t("kept"), " ", retry];
  }
  if (box.mistakes.size > 0)
    return t("leftOut", { cards: listOf([...box.mistakes.keys()].map(cardName)) });
  return box.saved.changes > 0 ? t("saved", { n: box.saved.changes }) : t("unchanged");
}

/** Stays in view: how far along the owner is, and a way to any card. @param {Box} box */
function progress(box) {
  const { doubtful, done } = tally(box);
  const ids = Object.values(groups(box)).flat();
  ids.sort((a, b) => cardName(a).localeCompare(cardName(b), language()));
  const onchange = (/** @type {any} */ { target }) =>
    document.getElementById(`card-${target.value}`)?.scrollIntoView();
  const wrong = !box.saving && (box.trouble || box.mistakes.size > 0);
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
      ids.map((id) => h("option", { key: id, value: id }, cardName(id))),
    ),
    h("p", { class: ["editor-status", wrong && "editor-wrong"] }, status(box)),
  );
}

/** @param {Box} box */
function conclusion(box) {
  const oninput = (/** @type {any} */ { target }) => box.rename(target.value);
  const name = { value: box.saved.name, placeholder: t("defaultName"), maxlength: 60, oninput };
  return h(
    "section",
    { class: "illuminated editor-intro stack" },
    h("h2", null, t("playTitle")),
    h("p", null, t("playText")),
    h("label", { class: "field" }, t("name"), h("input", name)),
    h("a", { class: "button primary editor-play", href: "/" }, t("play")),
  );
}

/** @param {Box} box */
export const editor = (box) => [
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
  ),
  conclusion(box),
];
