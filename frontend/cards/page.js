/** The Cards page: the cards themselves, or with `?correct` their editor. */
import { h, render } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { pageFooter, pageHeader } from "../lib/header.js";
import { loadTexts, onLanguage, translator } from "../lib/i18n.js";
import { fetched } from "../lib/lazy.js";
import { explain } from "../net/refusals.js";

/** @typedef {{title: () => string, body: () => import("../lib/dom.js").Child, drawn?: () => void}} Shown */
/** @typedef {(redraw: () => void) => Promise<Shown>} Screen */

const t = translator("gallery");
await loadTexts();

/** @type {Shown} */
let shown = { title: () => t("title"), body: () => h("p", { class: "soft" }, t("loading")) };

function draw() {
  document.title = `${shown.title()} · Troyes`;
  render(document.body, [
    pageHeader(),
    h("main", { class: "editor" }, h("h1", null, shown.title()), shown.body()),
    pageFooter(),
  ]);
}

async function load() {
  const corrects = new URLSearchParams(location.search).has("correct");
  /** @type {Promise<{open: Screen}>} */
  const importing = corrects ? import("./editor.js") : import("./overview.js");
  const screen = await fetched(importing);
  try {
    if (screen) shown = await screen.open(draw);
  } catch (error) {
    shown.body = () =>
      h("p", { class: "notice bad" }, explain(error), " ", button(t("retry"), load));
  }
  draw();
  shown.drawn?.();
}

onLanguage(draw);
// Back may bring this page from the browser's cache, with numbers that have been corrected since.
addEventListener("pageshow", (event) => event.persisted && location.reload());
draw();
load();
