/** The manual's texts, as titles and paragraphs. */
import { h } from "../lib/dom.js";
import { translator } from "../lib/i18n.js";

/** @typedef {import("../lib/dom.js").Child} Child */

export const t = translator("manual", "manual-rules", "manual-decided", "manual-modules");

/** A text in which *this* is bold. @param {string} key */
export const rich = (key) =>
  t(key)
    .split("*")
    .map((run, index) => (index % 2 ? h("strong", null, run) : run));

/** The numbered paragraphs of a part. @param {string} part */
function passages(part) {
  const found = [];
  for (let n = 1; t.has(`${part}.${n}`); n++) found.push(rich(`${part}.${n}`));
  return found;
}

/** @param {string} part @param {boolean} [opening] whether it begins with a decorated initial */
export const paragraphs = (part, opening = false) =>
  passages(part).map((text, index) => h("p", { class: { initial: opening && index === 0 } }, text));

/** @param {string} part @param {"ol" | "ul"} tag */
export const list = (part, tag) =>
  h(
    tag,
    null,
    passages(part).map((text) => h("li", null, text)),
  );

/** @param {string} part @param {Child[]} body its paragraphs, if nothing else is given */
export const section = (part, ...body) => [
  h("h3", { "data-part": part }, t(part)),
  body.length > 0 ? body : paragraphs(part),
];

/** A table whose first column names its rows. @param {string[]} columns @param {Child[][]} rows */
export function table(columns, rows) {
  const head = columns.map((key) => h("th", { scope: "col" }, t(key)));
  const body = rows.map(([name, ...cells]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", null, cell)),
    ),
  );
  return h("table", null, h("thead", null, h("tr", null, head)), h("tbody", null, body));
}
