/** One card of the editor: its face as on the table, beside a control for each of its values. */
import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { translator } from "../lib/i18n.js";
import { numberField, ROWS } from "./controls.js";
import { valueName } from "./differences.js";
import { faceOf } from "./face.js";
import { describeMistake } from "./mistakes.js";
import { keepPlace, nextCard } from "./place.js";
import { cardName } from "./words.js";

/** @typedef {import("./box.js").Box} Box */

const t = translator("editor");

/** As the face has them, from the top. */
const ORDER = ["divisor", "banners", "hire", "first", "second"];

/** @param {Box} box @param {string} id @param {readonly string[]} fields */
function controls(box, id, fields) {
  const numbers = fields.filter((field) => !ROWS[field]);
  numbers.sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b));
  return [
    numbers.length > 0 &&
      h(
        "div",
        { class: "editor-numbers" },
        numbers.map((field) => numberField({ box, id, field })),
      ),
    fields.map((field) => ROWS[field]?.({ box, id, field })),
  ];
}

/** @param {Box} box @param {import("./set.js").Mistake} mistake */
function refusal(box, mistake) {
  const { card, field } = mistake;
  const [kept, typed] = [box.accepted(card, field), box.value(card, field)];
  const overrule = () => box.enter(card, { [field]: typed });
  return h(
    "div",
    { key: field, class: "notice bad" },
    h("p", { id: `mistake-${card}-${field}`, role: "alert" }, describeMistake(mistake)),
    button(t("keep", { value: valueName(kept) }), () => box.withdraw(mistake), { class: "small" }),
    mistake.reason === "changed_elsewhere" &&
      button(t("overrule", { value: valueName(typed) }), overrule, { class: "small" }),
  );
}

/** @param {Box} box @param {string} id */
function verdict(box, id) {
  const card = cardName(id);
  const approve = () => {
    keepPlace(id);
    box.approve(id);
    // A refused number must be seen to first.
    if (box.mistakes.some((each) => each.card === id)) return;
    nextCard(document.getElementById(`card-${id}`));
  };
  if (box.fieldsIn(id, "reconstructed").length > 0) {
    const label = t("matchesCard", { card });
    return button(t("matches"), approve, { icon: "check", class: "approve", "aria-label": label });
  }
  if (box.mistakes.some((each) => each.card === id)) return null;
  const undo = { class: "quiet small", "aria-label": t("reopenCard", { card }) };
  return h(
    "p",
    { class: "editor-done" },
    h("b", null, icon("check"), t("done")),
    box.fieldsIn(id, "checked").length > 0 && button(t("reopen"), () => box.reopen(id), undo),
  );
}

/** @param {Box} box @param {string} id */
export function entry(box, id) {
  const { confirmable, published } = box.fields[id];
  const mistakes = box.mistakes.filter((each) => each.card === id);
  const place = { key: id, id: `card-${id}`, class: "panel", onfocusin: () => keepPlace(id) };
  const refusals = mistakes.map((mistake) => refusal(box, mistake));
  // The VP that all characters give are on no card of their own.
  if (confirmable.length === 0)
    return h("li", place, h("h3", null, cardName(id)), controls(box, id, published), refusals);
  // Opened to show a correction, and never shut under the owner's hands.
  const corrected = published.some((field) => box.state(id, field) !== "confirmed");
  const ref = (/** @type {HTMLDetailsElement} */ details) => {
    details.open = corrected;
  };
  return h(
    "li",
    place,
    h("div", { class: "editor-face" }, faceOf(box.cards, id)),
    controls(box, id, confirmable),
    published.length > 0 &&
      h("details", { ref }, h("summary", null, t("more")), controls(box, id, published)),
    refusals,
    verdict(box, id),
  );
}
