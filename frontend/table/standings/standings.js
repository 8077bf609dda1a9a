// Who is winning: everyone's count for every character, and the score if the game ended now.

import { shield } from "../../art/pieces.js";
import { emblem } from "../../art/scenes.js";
import { cardLine, cardName } from "../../cards/words.js";
import { h, memo } from "../../lib/dom.js";
import { loadStyles } from "../../lib/files.js";
import { translator } from "../../lib/i18n.js";
import { amount, colourOf, contenders, nameOf, sideOf, signed, who } from "../words.js";
import { forgetStandings, standingsOf } from "./asking.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Standing, Standings} from "../../net/schema.js" */
/** @import {Owner, View} from "../../types.js" */
/** @import {Scene} from "../table.js" */

const t = translator("standings");

export const styled = loadStyles("/static/table/standings/standings.css");

/** @param {Scene} scene */
export function whoIsWinning({ view, draft: { session }, wording, redraw }) {
  const asked = standingsOf(session, redraw);
  const standings = asked?.standings ?? null;
  const failed = asked?.state === "failed";
  const again = () => {
    forgetStandings(session);
    redraw();
  };
  const props = { class: "standings", "aria-busy": asked?.state === "asking" };
  return memo("div", props, [view, standings, failed, wording], () => [
    characterTable(view, standings),
    failed &&
      h(
        "p",
        { class: "notice" },
        t("failed"),
        " ",
        h("button", { type: "button", class: "small", onclick: again }, t("again")),
      ),
    standings && view.status === "playing" && countNow(view, standings),
  ]);
}

/** @param {View} view @param {string} kind @param {string} corner @param {Child} rows @param {Child} [foot] */
function sheet(view, kind, corner, rows, foot) {
  /** @param {Owner} owner */
  const heading = (owner) =>
    h(
      "th",
      { scope: "col", title: nameOf(view, owner) },
      shield(colourOf(view, owner)),
      h("bdi", null, owner === view.you ? t("you") : nameOf(view, owner)),
    );
  return h(
    "table",
    { class: kind, style: { "--sides": contenders(view).length } },
    h("caption", null, h("h2", null, t(kind))),
    h(
      "thead",
      null,
      h("tr", null, h("th", { scope: "col" }, corner), contenders(view).map(heading)),
    ),
    h("tbody", null, rows),
    foot && h("tfoot", null, foot),
  );
}

/** @param {View} view @param {Standings | null} standings */
function characterTable(view, standings) {
  const yours = view.players[view.you ?? -1]?.characters ?? [];
  const held = view.players.flatMap((player) => player.characters ?? []);
  const known = [...new Set([...yours, ...view.pile, ...held])];
  const anySecret = view.players.some((player) => player.characters === null) && !view.solo;
  const unknown = anySecret ? Object.keys(view.thresholds).filter((id) => !known.includes(id)) : [];
  /** @param {string} id @param {Owner} owner */
  const cell = (id, owner) => {
    const vp = standings?.lines.find((line) => line.owner === owner)?.characters[id];
    return h(
      "td",
      { class: { own: owner === view.you } },
      h("b", null, sideOf(view, owner).progress[id] ?? 0),
      h("small", null, vp ? amount("vp", vp, signed(vp)) : null),
    );
  };
  const rows = [...known, ...unknown].map((id) =>
    h(
      "tr",
      { key: id, class: { known: known.includes(id) }, "data-character": id },
      h("th", { scope: "row" }, character(view, id)),
      contenders(view).map((owner) => cell(id, owner)),
    ),
  );
  return [
    sheet(view, "character-counts", t("counts"), rows),
    h("p", { class: "soft" }, t(view.solo ? "note.pile" : anySecret ? "note.secret" : "note.open")),
  ];
}

/** @param {View} view @param {string} id */
function character(view, id) {
  const steps = t("steps", {
    counts: view.thresholds[id].join("/"),
    vp: view.character_vp.join("/"),
  });
  return [
    h(
      "span",
      { class: "character-name" },
      emblem(id),
      h("span", null, cardName(id), holder(view, id)),
    ),
    h("small", null, cardLine(id, view)),
    h("small", null, steps),
  ];
}

/** @param {View} view @param {string} id @returns {Child} */
function holder(view, id) {
  const seat = view.players.findIndex((player) => player.characters?.includes(id));
  /** @param {Child} content */
  const mark = (content) => [" ", h("span", { class: "character-holder" }, content)];
  if (seat >= 0) return mark(seat === view.you ? t("yours") : who(view, seat));
  if (view.solo) return id === view.pile[0] && mark(t("top"));
  return view.pile.includes(id) && mark(t("open"));
}

/** @param {View} view @param {Standings} standings */
function countNow(view, { lines, known, hidden }) {
  /** @param {string} name @param {(line: Standing) => Child} figure */
  const row = (name, figure) =>
    h(
      "tr",
      { key: name, "data-line": name },
      h("th", { scope: "row" }, t(`line.${name}`, { n: hidden })),
      lines.map((line) => h("td", { class: { own: line.owner === view.you } }, figure(line))),
    );
  const rows = [
    row("during_game", (line) => line.during_game ?? "?"),
    row("events", (line) => signed(line.events)),
    row("tradesmen", (line) => signed(line.tradesmen)),
    row("cathedral", (line) => signed(line.cathedral)),
    known.length > 0 && row("known", (line) => signed(line.known_characters)),
  ];
  const foot = [
    row("total", ({ during_game, total }) =>
      h("b", null, during_game !== null ? total : `?${total ? signed(total) : ""}`),
    ),
    hidden > 0 &&
      row("hidden", ({ hidden_characters: [least, most] }) =>
        least === most ? signed(most) : `${least}–${most}`,
      ),
  ];
  return [
    sheet(view, "count-now", t("points"), rows, foot),
    lines.some((line) => line.during_game === null) && h("p", { class: "soft" }, t("note.vp")),
  ];
}
