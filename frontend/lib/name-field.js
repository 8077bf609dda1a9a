// The field in which someone gives his name.

import { h } from "./dom.js";
import { translator } from "./i18n.js";

const t = translator("site");

/**
 * The server judges the name; `error` is its refusal, in words.
 * @param {{value: string, change: (name: string) => void, error?: string, label?: string}} field
 */
export function nameField({ value, change, error, label }) {
  return [
    h(
      "label",
      { class: "field" },
      label ?? t("yourName"),
      h("input", {
        name: "name",
        dir: "auto",
        autocomplete: "nickname",
        autocapitalize: "words",
        spellcheck: "false",
        enterkeyhint: "go",
        "aria-invalid": Boolean(error),
        value,
        oninput: (/** @type {any} */ event) => change(event.target.value),
      }),
    ),
    error && h("p", { class: "notice bad", role: "alert" }, error),
  ];
}
