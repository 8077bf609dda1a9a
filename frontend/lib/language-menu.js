// The menu of languages. Each is offered under its own name, so that its speakers can find it.

import { icon } from "../art/icons.js";
import languages from "../texts/languages.js";
import { toast } from "./dialog.js";
import { h } from "./dom.js";
import { language, setLanguage, translator } from "./i18n.js";

const t = translator("site");

/**
 * Looks like a button. The browser's own menu lies over it unseen, and takes the tap.
 * @param {string} [classes]
 */
export function languageMenu(classes) {
  const shown = languages.find(({ code }) => code === language());
  return h(
    "span",
    { class: ["button language-menu", classes] },
    icon("language"),
    h("span", { "aria-hidden": true }, shown?.name),
    h(
      "select",
      { "aria-label": t("language"), value: language(), onchange: choose },
      languages.map(({ code, name }) => h("option", { value: code, lang: code }, name)),
    ),
  );
}

/** @param {Event} event */
async function choose(event) {
  const menu = /** @type {HTMLSelectElement} */ (event.target);
  try {
    await setLanguage(menu.value);
  } catch (error) {
    console.warn(error);
    menu.value = language();
    toast(t("languageFailed"), "bad");
  }
}
