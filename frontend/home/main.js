// The home page.

import { skyline } from "../art/scenes.js";
import { redrawDialogs } from "../lib/dialog.js";
import { h, render } from "../lib/dom.js";
import { pageFooter, pageHeader } from "../lib/header.js";
import { loadTexts, onLanguage, translator } from "../lib/i18n.js";
import { installWorker } from "../lib/install.js";
import { keepWaiting } from "../open-tables/awaited.js";
import { openTables } from "../open-tables/list.js";
import { keepPushAlive } from "../player/push-wish.js";
import { aboutSection } from "./about.js";
import { Home } from "./home.js";
import { leagueLinks, myLeagues } from "./leagues.js";
import { learnLink } from "./learn.js";
import { newTablePanel } from "./new-table.js";
import { pasteLink } from "./paste-link.js";
import { myTables, signInLink } from "./tables.js";

/** @typedef {import("../player/sections.js").Section<Home>} Section */

/** Panels of the first screen, side by side where they fit. @type {Section[]} */
const PLAY = [myTables, newTablePanel, () => pasteLink];
/** Beside those on a wide screen, and under them on a narrow one. @type {Section[]} */
const ASIDE = [myLeagues, openTables];
/** What follows, each across the page. @type {Section[]} */
const BELOW = [leagueLinks, signInLink, aboutSection];

await loadTexts();

const t = translator("home");
const home = new Home(draw);
const [play, aside, below] = [PLAY, ASIDE, BELOW].map((sections) => {
  const parts = sections.map((section) => section(home));
  return () => parts.map((part) => part());
});
const learn = learnLink(home);

function draw() {
  const waiting = home.waitingForMe;
  document.title = waiting > 0 ? t("waitingTitle", { n: waiting }) : t("title");
  render(document.body, [
    pageHeader(),
    h(
      "main",
      { class: "home" },
      h("div", { class: "hero" }, h("h1", null, "Troyes"), h("p", null, t("tagline"))),
      h("div", { class: "town" }, skyline(), learn()),
      h(
        "div",
        { class: "home-panels" },
        h("div", { class: "home-play" }, play()),
        h("div", { class: "home-aside" }, aside()),
      ),
      below(),
    ),
    pageFooter(),
  ]);
  redrawDialogs();
  keepWaiting(draw);
}

onLanguage(draw);
draw();
installWorker();
home.keepFresh().then(keepPushAlive);
