// The expansion's modules as checkboxes, for the lobby and the home page.

import { h } from "./dom.js";
import { checkbox } from "./forms.js";
import { translator } from "./i18n.js";

/** @typedef {import("../net/schema.js").Options["modules"][number]} Module */

export const moduleText = translator("modules");

/** @type {Module[]} */
const MODULES = ["head_of_family", "ladies", "open_character"];

/**
 * @param {readonly Module[]} chosen
 * @param {(modules: Module[]) => unknown} change
 */
export const moduleChoices = (chosen, change) =>
  h(
    "fieldset",
    { class: "modules" },
    h("legend", null, moduleText("title")),
    MODULES.map((name) => {
      const about = h("small", { class: "soft" }, moduleText(`${name}.about`));
      return checkbox(h("span", null, moduleText(name), " ", about), chosen.includes(name), (on) =>
        change(MODULES.filter((each) => (each === name ? on : chosen.includes(each)))),
      );
    }),
  );
