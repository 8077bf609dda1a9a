/** A control for each kind of value that is printed on a card. */
import { die } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { translator } from "../lib/i18n.js";
import { fieldName, valueName } from "./differences.js";
import { nextNumber } from "./place.js";
import { cardName } from "./words.js";

/** @typedef {{box: import("./box.js").Box, id: string, field: string}} Place */
/** @typedef {import("../lib/dom.js").Child} Child */

const t = translator("editor");
const COLOURS = ["red", "white", "yellow"];

/** The text of the box in focus, which a redraw must leave as it was typed. */
let typing = { name: "", text: "" };

/** Whether the next key replaces the number. Browsers differ on whether a tap keeps it selected. */
let replaces = false;

/** @param {Place} place */
function description({ box, id, field }) {
  return `${cardName(id)}, ${fieldName(field)}, ${t(`state.${box.state(id, field)}`)}`;
}

/**
 * The focus never moves by itself, so every digit lands in the box that it was meant for.
 * @param {Place} place
 * @param {{name: string, label: string, value: number | string}} shown
 * @param {(value: number | string) => void} enter
 */
function numberBox({ box, id, field }, { name, label, value }, enter) {
  const wrong = box.state(id, field) === "wrong";
  /** @param {InputEvent & {target: HTMLInputElement}} event */
  const oninput = ({ target, data }) => {
    if (replaces && data) target.value = data;
    replaces = false;
    typing = { name, text: target.value };
    const text = target.value.trim();
    // What is no number goes as typed, to be refused: "4,5" must not become 45.
    if (text) enter(/^\d+$/.test(text) ? Number(text) : text);
  };
  /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
  const onkeydown = (event) => {
    if (/^(Arrow|Home|End)/.test(event.key)) replaces = false;
    if (event.key !== "Enter" || !event.target.value.trim() || wrong) return;
    event.preventDefault();
    if (box.state(id, field) === "reconstructed") enter(value);
    nextNumber(event.target);
  };
  const select = (/** @type {any} */ { target }) => {
    replaces = true;
    target.select();
  };
  const onblur = () => {
    if (typing.name !== name) return;
    typing = { name: "", text: "" };
    // Not at once: the box may be losing the focus in the middle of a redraw.
    queueMicrotask(box.redraw);
  };
  return h("input", {
    name,
    value: typing.name === name ? typing.text : value,
    inputmode: "numeric",
    enterkeyhint: "next",
    autocomplete: "off",
    maxlength: 6,
    "aria-label": label,
    "aria-invalid": wrong,
    "aria-describedby": wrong ? `mistake-${id}-${field}` : null,
    oninput,
    onkeydown,
    onblur,
    onfocus: select,
    onclick: select,
    onmouseup: (/** @type {Event} */ event) => event.preventDefault(),
  });
}

/** @param {Place} place */
export function numberField(place) {
  const { box, id, field } = place;
  const shown = { name: `${id}.${field}`, label: description(place), value: box.value(id, field) };
  const enter = (/** @type {number | string} */ value) =>
    box.enter(id, { [field]: value, ...(field === "copies" && callsFor(place, value)) });
  return h(
    "label",
    { "data-state": box.state(id, field) },
    h("span", null, fieldName(field)),
    numberBox(place, shown, enter),
    box.state(id, field) === "changed" &&
      h("small", null, t("was", { value: box.original(id, field) })),
  );
}

/** A menu for each copy. @param {Place} place @param {number | string} copies */
function callsFor({ box, id }, copies) {
  /** @type {string[]} */
  const calls = box.value(id, "calls");
  if (calls.length === 0 || !/^[1-9]$/.test(String(copies))) return null;
  return { calls: Array.from({ length: Number(copies) }, (_, copy) => calls[copy] ?? calls[0]) };
}

/** @param {Place} place @param {Child} controls */
const row = (place, controls) =>
  h(
    "div",
    {
      class: "editor-choice",
      role: "group",
      "aria-label": description(place),
      "data-state": place.box.state(place.id, place.field),
    },
    h("span", null, fieldName(place.field)),
    controls,
  );

/** @param {Place} place */
function stepsField(place) {
  const { box, id, field } = place;
  /** @type {(number | string)[]} */
  const steps = box.value(id, field);
  const boxes = steps.map((value, step) => {
    const shown = {
      name: `${id}.${field}.${step}`,
      label: `${fieldName(field)} ${step + 1}`,
      value,
    };
    return numberBox(place, shown, (typed) => box.enter(id, { [field]: steps.with(step, typed) }));
  });
  return row(place, boxes);
}

/**
 * @template {string | number} T
 * @param {string} label @param {T[]} choices @param {T} value @param {(value: T) => void} choose
 */
function menu(label, choices, value, choose) {
  const onchange = (/** @type {any} */ { target }) => choose(choices[target.selectedIndex]);
  const options = choices.map((choice) => h("option", { value: choice }, valueName(choice)));
  return h("select", { "aria-label": label, value, onchange }, options);
}

/** @param {Place} place */
function diceField(place) {
  const { box, id } = place;
  const dice = box.value(id, "dice");
  const boxes = COLOURS.map((colour) => {
    const others = (/** @type {string} */ each) => dice.includes(each) !== (each === colour);
    const onchange = () => box.enter(id, { dice: COLOURS.filter(others) });
    const tick = h("input", { type: "checkbox", checked: dice.includes(colour), onchange });
    return h("label", { class: "check" }, tick, die(colour, 0, valueName(colour)));
  });
  return row(place, boxes);
}

/** @param {Place} place */
function callsField(place) {
  const { box, id } = place;
  /** @type {string[]} */
  const calls = box.value(id, "calls");
  const menus = calls.map((deck, copy) =>
    menu(`${fieldName("calls")} ${copy + 1}`, ["white", "yellow"], deck, (chosen) =>
      box.enter(id, { calls: calls.with(copy, chosen) }),
    ),
  );
  return row(place, menus);
}

/** @param {(string | number)[]} choices @returns {typeof numberField} */
const oneOf = (choices) => (place) => {
  const { box, id, field } = place;
  const choose = (/** @type {string | number} */ value) => box.enter(id, { [field]: value });
  return row(place, menu(fieldName(field), choices, box.value(id, field), choose));
};

/** The values that take a row of their own. @type {Record<string, typeof numberField>} */
export const ROWS = {
  dice: diceField,
  calls: callsField,
  colour: oneOf(COLOURS),
  level: oneOf([1, 2, 3]),
  thresholds: stepsField,
  two_players: stepsField,
  character_vp: stepsField,
};
