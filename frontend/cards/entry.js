/** One card of the editor: its face as on the table, and a control for each of its values. */
import { icon } from "../art/icons.js";
import { die } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { translator } from "../lib/i18n.js";
import { fieldName, valueName } from "./differences.js";
import { activityFace, eventFace } from "./face.js";
import { describeMistake } from "./mistakes.js";
import { cardName } from "./words.js";

/** @typedef {import("./box.js").Box} Box */
/** @typedef {{box: Box, id: string, field: string}} Place */

const t = translator("editor");
const COLOURS = ["red", "white", "yellow"];

/** Whether the owner came back to the number in focus. A digit then does not move him on. */
let revisiting = false;

/** The number in focus, while it is rubbed out: a redraw must not bring it back. */
let erased = "";

/** Goes to the first reconstructed value after an element, or to the end. @param {Element} from */
function advance(from) {
  const stops = document.querySelectorAll(
    '[data-state="reconstructed"] :is(input, select), .editor-play',
  );
  const next = [...stops].find(
    (stop) => from.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  // Colours are mostly right as they stand, so the stop for them is the card's approval.
  const target = next?.closest(".editor-choice")?.closest("li")?.querySelector(".approve") ?? next;
  if (!(target instanceof HTMLElement)) return;
  target.focus({ preventScroll: true });
  (target.closest("li") ?? target).scrollIntoView({ block: "nearest" });
}

/** @param {Place} place */
function description({ box, id, field }) {
  return `${cardName(id)}, ${fieldName(field)}, ${t(`state.${box.state(id, field)}`)}`;
}

/** @param {Place} place */
function numberField(place) {
  const { box, id, field } = place;
  const value = box.card(id)[field];
  const name = `${id}.${field}`;
  /** @param {InputEvent & {target: HTMLInputElement}} event */
  const oninput = ({ target, data }) => {
    const digits = target.value.replace(/\D/g, "");
    erased = digits === "" ? name : "";
    if (erased) {
      target.value = "";
      return;
    }
    box.enter(id, { [field]: Number(digits) });
    // A fee that begins with 1 is more likely 10 or 12 than 1.
    const complete = !(field === "hire" && digits === "1");
    if (!revisiting && complete && /^\d+$/.test(data ?? "")) advance(target);
  };
  /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    box.enter(id, { [field]: value });
    advance(event.target);
  };
  const mistake = box.mistakes.get(id)?.details.field === field;
  return h(
    "label",
    { "data-state": box.state(id, field) },
    h("span", null, fieldName(field)),
    h("input", {
      name,
      value: erased === name ? "" : value,
      inputmode: "numeric",
      enterkeyhint: "next",
      autocomplete: "off",
      maxlength: 2,
      "aria-label": description(place),
      "aria-invalid": mistake,
      "aria-describedby": mistake ? `mistake-${id}` : null,
      oninput,
      onkeydown,
      onfocus: (/** @type {any} */ { target }) => {
        revisiting = ["checked", "changed"].includes(box.state(id, field));
        target.select();
      },
      onblur: (/** @type {any} */ { target }) => {
        erased = "";
        target.value = box.card(id)[field];
      },
    }),
    box.state(id, field) === "changed" &&
      h("small", null, t("was", { value: box.original(id)[field] })),
  );
}

/** @param {Place} place @param {import("../lib/dom.js").Child} controls */
const choiceField = (place, controls) =>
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
  const { dice } = box.card(id);
  const boxes = COLOURS.map((colour) => {
    const others = (/** @type {string} */ each) => dice.includes(each) !== (each === colour);
    const onchange = () => box.enter(id, { dice: COLOURS.filter(others) });
    const tick = h("input", { type: "checkbox", checked: dice.includes(colour), onchange });
    return h("label", { class: "check" }, tick, die(colour, 0, valueName(colour)));
  });
  return choiceField(place, boxes);
}

/** @param {Place} place */
function callsField(place) {
  const { box, id } = place;
  /** @type {string[]} */
  const calls = box.card(id).calls;
  const menus = calls.map((deck, copy) =>
    menu(`${fieldName("calls")} ${copy + 1}`, ["white", "yellow"], deck, (chosen) =>
      box.enter(id, { calls: calls.with(copy, chosen) }),
    ),
  );
  return choiceField(place, menus);
}

/** @param {(string | number)[]} choices @returns {typeof numberField} */
const oneOf = (choices) => (place) => {
  const { box, id, field } = place;
  const choose = (/** @type {string | number} */ value) => box.enter(id, { [field]: value });
  return choiceField(place, menu(fieldName(field), choices, box.card(id)[field], choose));
};

/** @type {Record<string, typeof numberField>} */
const CHOICES = {
  dice: diceField,
  calls: callsField,
  colour: oneOf(COLOURS),
  level: oneOf([1, 2, 3]),
};

/** @param {Box} box @param {string} id */
export function entry(box, id) {
  const fields = box.fields(id);
  const mistake = box.mistakes.get(id);
  const open = fields.some((field) => box.state(id, field) === "reconstructed");
  const face = id in box.builtIn.activities ? activityFace : eventFace;
  const approve = () => {
    box.approve(id);
    advance(/** @type {Element} */ (document.getElementById(`card-${id}`)));
  };
  return h(
    "li",
    { key: id, id: `card-${id}`, class: "panel" },
    h(
      "div",
      { class: "editor-face" },
      face(id, mistake ? box.original(id) : box.card(id)),
      open || mistake
        ? button(t("matches"), approve, {
            class: "approve small",
            disabled: !open,
            "aria-label": t("matchesCard", { card: cardName(id) }),
          })
        : h("span", { class: "editor-done" }, icon("check"), t("done")),
    ),
    h(
      "div",
      { class: "editor-numbers" },
      fields.filter((field) => !CHOICES[field]).map((field) => numberField({ box, id, field })),
    ),
    fields.map((field) => CHOICES[field]?.({ box, id, field })),
    mistake &&
      h("p", { id: `mistake-${id}`, class: "notice bad", role: "alert" }, describeMistake(mistake)),
  );
}
