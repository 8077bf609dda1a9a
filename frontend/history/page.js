// The page `/history`: a player's finished games, and what they add up to.

import { h } from "../lib/dom.js";
import { loadTexts } from "../lib/i18n.js";
import { insist } from "../net/api.js";
import { showPlayerPage, untilAnswered } from "../player/sections.js";
import { gamesSection } from "./games.js";
import { ratingSection } from "./rating.js";
import { computerSection, recoveryOffer, rivalsSection } from "./record.js";
import { scoresSection } from "./scores.js";
import { t } from "./words.js";

/** @import {HistoryPage} from "./record.js" */
/** @import {Section} from "../player/sections.js" */

await loadTexts();

/** Beside the games, or above them on a phone. @type {Section<HistoryPage>[]} */
const SUMMARY = [ratingSection, scoresSection, rivalsSection, computerSection, recoveryOffer];

/** @type {Section} */
function summary(page) {
  /** @type {ReturnType<Section>[]} */
  let parts = [];
  untilAnswered(() => insist("GET", "/api/me/record", { token: page.me.token })).then((record) => {
    parts = SUMMARY.map((section) => section({ ...page, record }));
    page.redraw();
  });
  return () =>
    h(
      "div",
      { class: "summary" },
      parts.map((part) => part()),
    );
}

const newcomer = () => () =>
  h(
    "section",
    { class: "panel" },
    h("p", null, t("none")),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button primary", href: "/" }, t("play")),
      h("a", { class: "button", href: "/me" }, t("signIn")),
    ),
  );

showPlayerPage("history", [summary, gamesSection], newcomer);
