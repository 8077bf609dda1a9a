// The leaderboard.

import { h, render } from "../lib/dom.js";
import { pageFooter, pageHeader } from "../lib/header.js";
import { loadTexts, onLanguage } from "../lib/i18n.js";
import { tagged } from "../lib/namesakes.js";
import { insist } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { whoAmI } from "../player/me.js";
import { shown, t } from "./words.js";

await loadTexts();

/** @type {() => import("../lib/dom.js").Child} */
let body = () => null;

function draw() {
  document.title = `${t("leaderboard")} · Troyes`;
  const panel = h(
    "div",
    { class: "panel illuminated" },
    h("h1", null, t("leaderboard")),
    body(),
    h("p", { class: "soft" }, t("whoIsListed")),
  );
  render(document.body, [pageHeader(), h("main", { class: "page-narrow" }, panel), pageFooter()]);
}

/**
 * @param {import("../net/schema.js").Leader[]} leaders
 * @param {string | undefined} own
 */
function table(leaders, own) {
  if (leaders.length === 0) return h("p", { class: "notice" }, t("nobodyYet"));
  const heads = Object.entries({ rank: "rank", name: "player", points: "rating", vp: "games" });
  const rows = tagged(leaders).map(({ player, name, rating, rated_games }, index) =>
    h(
      "tr",
      { class: { own: player === own } },
      h("td", { class: "rank", "data-rank": index + 1 }, h("span", null, index + 1)),
      h("th", { scope: "row", class: "name" }, h("bdi", { translate: "no" }, name)),
      h("td", { class: "points" }, shown({ rating, provisional: false })),
      h("td", { class: "vp" }, rated_games),
    ),
  );
  const head = heads.map(([style, key]) => h("th", { scope: "col", class: style }, t(key)));
  return h(
    "table",
    { class: "standings" },
    h("thead", null, h("tr", null, head)),
    h("tbody", null, rows),
  );
}

async function load() {
  try {
    const [{ leaders }, me] = await Promise.all([insist("GET", "/api/leaderboard"), whoAmI()]);
    const own = me && (await insist("GET", "/api/me/rating", { token: me.token })).now;
    body = () => [
      own?.rated_games
        ? h("p", null, t("yours", { rating: shown(own), count: own.rated_games }))
        : null,
      table(leaders, me?.player),
    ];
  } catch (error) {
    body = () => h("p", { class: "notice bad", role: "alert" }, explain(error));
  }
  draw();
}

onLanguage(draw);
draw();
load();
