// The leagues that this browser's player is in, for the home page and the leagues' own.

import { h } from "../lib/dom.js";
import { insist } from "../net/api.js";
import { t } from "./words.js";

/** @param {import("../player/me.js").Me} me */
export async function fetchLeagues({ token }) {
  return (await insist("GET", "/api/me/leagues", { token })).leagues;
}

/** @param {import("../net/schema.js").LeagueSummary[]} leagues */
export function leagueList(leagues) {
  if (leagues.length === 0) return null;
  const lines = leagues.map((each) => {
    const facts = [
      t(`status.${each.status}`, { round: each.round, count: each.planned_rounds }),
      each.rank && t("yourRank", { rank: each.rank, count: each.players }),
    ];
    return h(
      "li",
      { key: each.league },
      h("a", { href: `/l/${each.league}` }, h("bdi", { translate: "no" }, each.name)),
      " ",
      h("span", { class: "soft" }, facts.filter(Boolean).join(" · ")),
      each.needs_you && [" ", h("span", { class: "badge" }, t("needsYou"))],
    );
  });
  return h(
    "section",
    { class: "panel my-leagues" },
    h("h2", null, t("yourLeagues")),
    h("ul", null, lines),
  );
}
