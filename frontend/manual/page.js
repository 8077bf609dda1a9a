/** The manual as a page, with the visitor's own cards, or else those that this server deals. */
import { skyline } from "../art/scenes.js";
import { provenance } from "../cards/gallery.js";
import { behindNotice, cardsInUse } from "../cards/sync.js";
import { h, render } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { pageFooter, pageHeader } from "../lib/header.js";
import { loadTexts, onLanguage } from "../lib/i18n.js";
import { explain } from "../net/refusals.js";
import { entryOf, openAt } from "./bookmark.js";
import { manual } from "./manual.js";
import { t } from "./prose.js";

await loadTexts();

/** What stands under the title. @type {() => import("../lib/dom.js").Child} */
let body = () => h("p", { class: "soft" }, t("loading"));

function draw() {
  document.title = t("title");
  render(document.body, [
    pageHeader(),
    h(
      "main",
      { class: "manual-page" },
      h("h1", null, t("title")),
      h("p", { class: "manual-lessons" }, h("a", { href: "/learn" }, t("lessons"))),
      h("div", { class: "illuminated manual-book" }, skyline(), body()),
    ),
    pageFooter(),
  ]);
}

async function load() {
  try {
    const set = await cardsInUse();
    const whose = () => h("p", { class: "notice" }, provenance(set));
    body = () => [behindNotice(), set.differences.length > 0 && whose(), manual(set.cards)];
  } catch (error) {
    body = () => h("p", { class: "notice bad" }, explain(error), " ", button(t("retry"), load));
  }
  draw();
  const [book, wanted] = [document.querySelector(".manual"), location.hash.slice(1)];
  if (!(book instanceof HTMLElement)) return;
  openAt(book, document.getElementById(wanted) ?? entryOf(book, wanted.replace(/^card-/, "")));
}

onLanguage(draw);
draw();
load();
