// The standings, or before round 1 the players.

import { h } from "../lib/dom.js";
import { iconButton } from "../lib/forms.js";
import { openMember } from "./organiser.js";
import { figure, t } from "./words.js";

/**
 * With `from` and `to`, a column for the projector.
 * @param {import("./following.js").Following} league
 * @param {number} [from]
 * @param {number} [to]
 */
export function standingsTable(league, from, to) {
  const { status, standings } = league.view;
  if (standings.length === 0) return h("p", { class: "soft" }, t("nobodyYet"));
  const isRanked = standings.some(({ games }) => games > 0);
  const manages = league.organises && from === undefined && status !== "finished";
  const figures = /** @type {const} */ (["points", "opponents", "vp"]).filter(
    () => status !== "open",
  );
  const head = h(
    "tr",
    { class: status === "open" && "visually-hidden" },
    h("th", { scope: "col", class: "rank" }, h("span", { class: "visually-hidden" }, t("rank"))),
    h("th", { scope: "col", class: "name" }, t("player")),
    figures.map((name) =>
      h("th", { scope: "col", class: name }, h("abbr", { title: t(`${name}.long`) }, t(name))),
    ),
    manages && h("th", { scope: "col" }, h("span", { class: "visually-hidden" }, t("actions"))),
  );
  const rows = standings.slice(from, to).map((line, index) => {
    const { player, rank } = line;
    const hasLeft = league.member(player)?.status === "dropped";
    const label = t("manage", { name: league.nameOf(player) });
    return h(
      "tr",
      { key: player, class: { own: player === league.me?.player && from === undefined } },
      h(
        "td",
        { class: "rank", "data-rank": isRanked && rank },
        h("span", null, isRanked ? rank : (from ?? 0) + index + 1),
      ),
      h(
        "th",
        { scope: "row", class: "name" },
        league.nameNode(player),
        hasLeft && [" ", h("span", { class: "badge" }, t("left"))],
      ),
      figures.map((name) => h("td", { class: name }, figure(line[name]))),
      manages &&
        h(
          "td",
          null,
          iconButton("settings", label, () => openMember(league, player), "quiet small"),
        ),
    );
  });
  return h("table", { class: "standings" }, h("thead", null, head), h("tbody", null, rows));
}
