// The expansion's modules and open scores, among a table's options.

import { h } from "../../lib/dom.js";
import { checkbox } from "../../lib/forms.js";
import { moduleChoices, moduleText } from "../../lib/module-choices.js";
import { lobbyText } from "./words.js";

/** @import {Module} from "../../lib/module-choices.js" */
/** @import {Visit} from "../visit.js" */

/** The list that is on its way to the server, which a quick second tick builds on.
 * @type {Module[] | null} */
let asked = null;

/** @param {Visit} visit @param {Module[]} modules */
async function ask(visit, modules) {
  asked = modules;
  visit.redraw();
  await visit.attempt({ type: "set_options", options: { modules } });
  if (asked === modules) asked = null;
  visit.redraw();
}

/** @param {Visit} visit @param {boolean} editable */
export function moduleOptions(visit, editable) {
  const { solo, modules, open_scores } = visit.view.options;
  if (solo) return null;
  if (editable)
    return [
      checkbox(moduleText("open_scores"), open_scores, (on) =>
        visit.attempt({ type: "set_options", options: { open_scores: on } }),
      ),
      moduleChoices(asked ?? modules, (chosen) => ask(visit, chosen)),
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
