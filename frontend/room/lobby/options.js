// A table's options: the host sets them, and everyone else reads them.

import { h } from "../../lib/dom.js";
import { checkbox } from "../../lib/forms.js";
import { isPublic } from "../../lib/public.js";
import { cardSetChoice } from "./card-set.js";
import { moduleOptions } from "./modules.js";
import { timingOptions } from "./timing.js";
import { lobbyText } from "./words.js";

/** @import {OptionChanges, Options} from "../../net/schema.js" */
/** @import {Visit} from "../visit.js" */

const SWITCHES = /** @type {const} */ (["rated", "bonus", "undo", "spectators", "spectator_chat"]);

/** On their way to the server. They show at once, so that no redraw takes a tick back.
 * @type {Set<OptionChanges>} */
const asked = new Set();

/** @param {Visit} visit @param {OptionChanges} options */
async function ask(visit, options) {
  asked.add(options);
  visit.redraw();
  await visit.attempt({ type: "set_options", options });
  asked.delete(options);
  visit.redraw();
}

/** @param {Visit} visit */
export function optionsPanel(visit) {
  const { you, host, status } = visit.view;
  /** @type {Options} */
  const options = Object.assign({}, visit.view.options, ...asked);
  const hosting = you !== null && you === host;
  const editable = hosting && status === "lobby";
  const set = (/** @type {OptionChanges} */ changed) => ask(visit, changed);

  /**
   * @param {string} name
   * @param {string} value
   */
  const line = (name, value) =>
    h("p", { class: "option" }, h("span", null, lobbyText(name)), h("strong", null, value));

  /**
   * @template T
   * @param {"hints" | "table_size"} name
   * @param {T[]} values
   * @param {(value: T) => string} label
   */
  function choice(name, values, label) {
    const chosen = /** @type {T} */ (options[name]);
    if (!editable) return line(name, label(chosen));
    // A script may have set a value that the page does not offer.
    const offered = [...new Set([...values, chosen])];
    const onchange = (/** @type {any} */ event) => set({ [name]: JSON.parse(event.target.value) });
    const select = h(
      "select",
      { value: String(chosen), onchange },
      offered.map((value) => h("option", { value: String(value) }, label(value))),
    );
    return h("label", { class: "option" }, h("span", null, lobbyText(name)), select);
  }

  return h(
    "div",
    { class: "options" },
    isPublic &&
      (editable
        ? checkbox(lobbyText("listed"), options.listed, (listed) => set({ listed }))
        : line("listed", lobbyText(options.listed ? "yes" : "no"))),
    (options.listed || options.table_size !== null) &&
      choice("table_size", [null, 2, 3, 4], (n) =>
        n === null ? lobbyText(`table_size.${options.pace}`) : lobbyText("table_size.some", { n }),
      ),
    timingOptions(options, editable ? set : null),
    cardSetChoice(visit, editable),
    choice("hints", [null, true, false], (value) => lobbyText(`hints.${value}`)),
    SWITCHES.map((name) =>
      editable || (hosting && name === "spectator_chat")
        ? checkbox(lobbyText(name), options[name], (on) => set({ [name]: on }))
        : line(name, lobbyText(options[name] ? "yes" : "no")),
    ),
    moduleOptions(options, editable ? set : null),
  );
}
