// Controls that the home page and the room both draw.

import { icon } from "../art/icons.js";
import { h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * A button that acts once on a double click, even if the first click's answer is already in.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {import("./dom.js").Props & {icon?: string}} [props]
 */
export function button(label, action, { icon: picture, ...props } = {}) {
  const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 || action();
  return h("button", { type: "button", onclick, ...props }, picture && icon(picture), label);
}

/**
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [classes]
 */
export function iconButton(picture, label, action, classes = "quiet") {
  const props = { icon: picture, class: ["icon-only", classes], "aria-label": label, title: label };
  return button(null, action, props);
}

/**
 * @param {() => unknown} action
 * @param {string} classes
 * @param {...Child} children
 */
export function form(action, classes, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    action();
  };
  return h("form", { class: classes, onsubmit }, children);
}

/**
 * @param {Child} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function checkbox(label, checked, change) {
  const onchange = (/** @type {any} */ event) => change(event.target.checked);
  return h("label", { class: "check" }, h("input", { type: "checkbox", checked, onchange }), label);
}

/**
 * A field's new value, shown until its answer is in, so that no redraw takes it back.
 * @template T
 */
export class PendingValue {
  /** @type {{value: T} | null} */
  #latest = null;

  /** @param {T} settled */
  or(settled) {
    return this.#latest ? this.#latest.value : settled;
  }

  /** @param {T} value @param {Promise<unknown>} answer @param {() => void} redraw */
  async showUntil(value, answer, redraw) {
    const asked = { value };
    this.#latest = asked;
    await answer;
    if (this.#latest === asked) this.#latest = null;
    redraw();
  }
}

/**
 * A row of radio buttons.
 * @template T
 * @param {string} legend
 * @param {{value: T, label: Child, disabled?: boolean}[]} choices
 * @param {T} chosen
 * @param {(value: T) => unknown} change
 */
export function segments(legend, choices, chosen, change) {
  const radios = choices.map(({ value, label, disabled }) => {
    const props = { name: legend, checked: value === chosen, onchange: () => change(value) };
    return h("label", null, h("input", { type: "radio", disabled, ...props }), label);
  });
  return h("fieldset", null, h("legend", null, legend), h("div", { class: "segmented" }, radios));
}
