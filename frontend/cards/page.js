/** The "Match my box" page. */
import { h, render } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { pageFooter, pageHeader } from "../lib/header.js";
import { loadTexts, onLanguage, translator } from "../lib/i18n.js";
import { insist } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { Box } from "./box.js";
import { editor } from "./editor.js";

await loadTexts();

const t = translator("editor");

/** What stands under the title. @type {() => import("../lib/dom.js").Child} */
let body = () => h("p", { class: "soft" }, t("loading"));

function draw() {
  document.title = `${t("title")} · Troyes`;
  render(document.body, [
    pageHeader(),
    h("main", { class: "editor" }, h("h1", null, t("title")), body()),
    pageFooter(),
  ]);
}

async function load() {
  try {
    const { cards } = await insist("GET", "/api/cards/built-in");
    const box = new Box(cards, () => t("defaultName"), draw);
    body = () => editor(box);
    addEventListener("storage", () => box.reload());
    // The page may have been closed before the server had answered for the last entry.
    if (Object.keys(box.saved.entries).length > 0) box.save();
  } catch (error) {
    body = () => h("p", { class: "notice bad" }, explain(error), " ", button(t("retry"), load));
  }
  draw();
}

onLanguage(draw);
draw();
load();
