// Modal dialogs, and notices that pass.

import { icon } from "../art/icons.js";
import { closeOnBack } from "./back.js";
import { h, render } from "./dom.js";
import { onLanguage, translator } from "./i18n.js";

const t = translator("site");
const TOAST_MS = 6000;

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {{redraw: () => void, close: () => void, closed: Promise<void>}} Dialog */

/** @type {Set<Dialog>} */
const openDialogs = new Set();
onLanguage(redrawDialogs);

/** Brings every open dialog up to date with whatever it draws from. */
export function redrawDialogs() {
  for (const dialog of openDialogs) dialog.redraw();
}

/**
 * @param {() => string} title
 * @param {(dialog: Dialog) => Child} body
 * @param {string} [className]
 * @returns {Dialog}
 */
export function openDialog(title, body, className = "") {
  const element = document.body.appendChild(document.createElement("dialog"));
  element.className = className;
  /** @type {Dialog} */
  const dialog = {
    close: () => element.close(),
    closed: new Promise((resolve) => element.addEventListener("close", () => resolve())),
    redraw() {
      element.setAttribute("aria-label", title());
      const cross = h(
        "button",
        { type: "button", class: "quiet icon-only", onclick: dialog.close },
        icon("close", t("close")),
      );
      render(element, [
        h("div", { class: "dialog-head" }, h("h2", null, title()), cross),
        body(dialog),
      ]);
    },
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.target === element && isOutside(element, event)) dialog.close();
  });
  const forget = closeOnBack(dialog.close);
  dialog.closed.then(() => {
    forget();
    openDialogs.delete(dialog);
    element.remove();
  });
  openDialogs.add(dialog);
  dialog.redraw();
  element.showModal();
  return dialog;
}

/**
 * @param {Element} element
 * @param {MouseEvent} event
 */
function isOutside(element, { clientX: x, clientY: y }) {
  const box = element.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}

/**
 * Asks before something that is hard to take back.
 * @param {{title: string, text: string, yes: string}} question
 */
export async function confirmed({ title, text, yes }) {
  let agreed = false;
  const body = (/** @type {Dialog} */ dialog) => {
    const agree = () => {
      agreed = true;
      dialog.close();
    };
    return [
      h("p", null, text),
      h(
        "div",
        { class: "actions" },
        h("button", { type: "button", onclick: dialog.close }, t("cancel")),
        h("button", { type: "button", class: "primary", onclick: agree }, yes),
      ),
    ];
  };
  await openDialog(() => title, body).closed;
  return agreed;
}

/**
 * Shows a sentence for a few seconds, above everything, in place of the last one.
 * @param {string} text
 * @param {"good" | "bad" | ""} [tone]
 */
export function toast(text, tone = "") {
  document.querySelector(".toast")?.remove();
  const element = document.createElement("p");
  element.className = `toast notice ${tone}`;
  element.role = "alert";
  element.popover = "manual";
  element.textContent = text;
  // What lies outside a modal dialog is hidden from screen readers.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(element);
  element.showPopover?.();
  setTimeout(() => element.remove(), TOAST_MS);
}
