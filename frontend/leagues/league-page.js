// A league's page: one link for its players, its organiser and the projector.

import { closeOnBack } from "../lib/back.js";
import { redrawDialogs } from "../lib/dialog.js";
import { h, render } from "../lib/dom.js";
import { duration } from "../lib/durations.js";
import { button, iconButton } from "../lib/forms.js";
import { pageFooter, pageHeader } from "../lib/header.js";
import { loadTexts, onLanguage } from "../lib/i18n.js";
import { lostPage } from "../lib/lost.js";
import { explain } from "../net/refusals.js";
import { linkCard } from "../room/lobby/link-card.js";
import { Following } from "./following.js";
import { organiserPanel } from "./organiser.js";
import { ownPart } from "./own-part.js";
import { roundSection } from "./rounds.js";
import { standingsTable } from "./standings.js";
import { t } from "./words.js";

await loadTexts();

const league = new Following(location.pathname.split("/")[2], draw);
/** Ends the projector's layout. Null in the ordinary one. @type {(() => void) | null} */
let stopProjecting = null;
/** @type {number | undefined} */
let roundsSeen;

function draw() {
  const { view, failure } = league;
  if (failure?.code === "not_found") return render(document.body, lostPage());
  const trouble = failure && h("p", { class: "notice bad", role: "alert" }, explain(failure));
  if (!view) {
    const waiting = h("main", { class: "league" }, h("h1", null, t("league")), trouble);
    return render(document.body, [pageHeader(), waiting]);
  }
  document.title = `${view.name} · Troyes`;
  const page = [pageHeader(), h("main", { class: "league" }, trouble, content()), pageFooter()];
  render(document.body, stopProjecting ? projected(trouble) : page);
  redrawDialogs();
  goToNewTable();
}

/** Only for a round that opens under their eyes, so that Back does not bounce. */
function goToNewTable() {
  const { view, myTable, organises } = league;
  const hasOpened = view.rounds.length > (roundsSeen ?? Infinity);
  roundsSeen = view.rounds.length;
  if (hasOpened && myTable && !organises && !stopProjecting) location.assign(`/r/${myTable.room}`);
}

function heading() {
  const { name, status, rounds, planned_rounds: count, table_size, options } = league.view;
  const facts = [
    t(`status.${status}`, { round: rounds.length, count }),
    t("tablesOf", { size: table_size }),
    options.move_time && t("perMove", { time: duration(options.move_time) }),
    options.rated && t("rated"),
  ];
  return h(
    "div",
    null,
    h("h1", null, h("bdi", { translate: "no" }, name)),
    h("p", { class: "soft" }, facts.filter(Boolean).join(" · ")),
  );
}

const invitation = () =>
  linkCard({ url: league.view.url, label: t("link"), shareText: t("shareText") }, draw);

function content() {
  const { view } = league;
  const csv = { class: "button small", href: `${league.path}/standings.csv`, download: true };
  const standings = h(
    "section",
    { class: "panel" },
    h("h2", null, t(view.status === "open" ? "players" : "standings")),
    standingsTable(league),
    h(
      "details",
      { class: "soft" },
      h("summary", null, t("howPoints")),
      h("p", null, t("pointsRule")),
    ),
    h(
      "div",
      { class: "row" },
      button(t("project"), project, { class: "small", icon: "eye" }),
      view.status !== "open" && h("a", csv, t("csv")),
    ),
  );
  return [
    heading(),
    h(
      "div",
      { class: "league-columns" },
      h("div", { class: "stack" }, ownPart(league), organiserPanel(league), standings),
      h(
        "div",
        { class: "stack" },
        view.rounds.map((_, index) => roundSection(league, index, true)).reverse(),
        view.status !== "finished" &&
          h("section", { class: "panel" }, h("h2", null, t("invite")), invitation()),
      ),
    ),
  ];
}

/** @param {import("../lib/dom.js").Child} trouble */
function projected(trouble) {
  const { status, rounds, standings } = league.view;
  const columns = Math.ceil(standings.length / 16) || 1;
  const lines = Math.max(8, Math.ceil(standings.length / columns));
  const side = status === "open" ? invitation() : roundSection(league, rounds.length - 1, false);
  return h(
    "main",
    { class: "projected", style: { "--columns": columns, "--lines": lines } },
    h(
      "header",
      null,
      heading(),
      trouble,
      iconButton("close", t("stopProjecting"), () => stopProjecting?.()),
    ),
    h(
      "div",
      { class: "projected-standings panel illuminated" },
      Array.from({ length: columns }, (_, i) => standingsTable(league, i * lines, (i + 1) * lines)),
    ),
    status !== "finished" && side,
  );
}

function project() {
  const stop = () => {
    forget();
    stopProjecting = null;
    if (document.fullscreenElement) document.exitFullscreen();
    draw();
  };
  const forget = closeOnBack(stop);
  stopProjecting = stop;
  document.documentElement.requestFullscreen?.().catch(() => {});
  draw();
}

onLanguage(draw);
draw();
league.look();
