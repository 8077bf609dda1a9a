// The expansion's modules and open scores, among a table's options.

import { h } from "../../lib/dom.js";
import { checkbox } from "../../lib/forms.js";
import { moduleChoices, moduleText } from "../../lib/module-choices.js";
import { lobbyText } from "./words.js";

/**
 * @param {import("../../net/schema.js").Options} options
 * @param {((changed: import("../../net/schema.js").OptionChanges) => unknown) | null} set
 */
export function moduleOptions({ solo, modules, open_scores }, set) {
  if (solo) return null;
  if (set)
    return [
      checkbox(moduleText("open_scores"), open_scores, (on) => set({ open_scores: on })),
      moduleChoices(modules, (chosen) => set({ modules: chosen })),
    ];
  const line = (/** @type {string} */ key, /** @type {string} */ value) =>
    h("p", { class: "option" }, h("span", null, moduleText(key)), h("strong", null, value));
  return [
    line("open_scores", lobbyText(open_scores ? "yes" : "no")),
    modules.length > 0 &&
      h(
        "div",
        { class: "modules" },
        h("b", null, moduleText("title")),
        modules.map((name) =>
          h(
            "p",
            null,
            moduleText(name),
            " ",
            h("small", { class: "soft" }, moduleText(`${name}.about`)),
          ),
        ),
      ),
  ];
}
