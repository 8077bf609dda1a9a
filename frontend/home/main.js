// The home page.

import { building, skyline } from "../art/scenes.js";
import { redrawDialogs } from "../lib/dialog.js";
import { h, render } from "../lib/dom.js";
import { pageFooter, pageHeader } from "../lib/header.js";
import { loadTexts, onLanguage, translator } from "../lib/i18n.js";
import { installWorker } from "../lib/install.js";
import { newTablePanel } from "./new-table.js";
import { pasteLink } from "./paste-link.js";
import { myTables } from "./tables.js";

await loadTexts();

const t = translator("home");
const newTable = newTablePanel(draw);
const tables = myTables(draw);

function draw() {
  const waiting = tables.waitingForMe();
  document.title = waiting > 0 ? t("waitingTitle", { n: waiting }) : t("title");
  const hero = h("div", { class: "hero" }, h("h1", null, "Troyes"), h("p", null, t("tagline")));
  const play = h("div", { class: "home-play" }, tables.draw(), newTable(), pasteLink());
  render(document.body, [
    pageHeader(),
    h("main", { class: "home" }, hero, h("div", { class: "town" }, skyline()), play, about()),
    pageFooter(),
  ]);
  redrawDialogs();
}

function about() {
  const points = { aboutDice: "city_hall", aboutTown: "cathedral", aboutSecret: "palace" };
  return h(
    "section",
    { class: "home-about", "aria-label": t("about") },
    Object.entries(points).map(([point, picture]) =>
      h("div", null, building(picture), h("h2", null, t(point)), h("p", null, t(`${point}Text`))),
    ),
    h("a", { class: "button", href: "/manual" }, t("learn")),
  );
}

onLanguage(draw);
draw();
installWorker();
