// The replay page: `/replay?room=ID#move=N` shows a room's game, and `/replay` opens a file.

import { icon } from "../art/icons.js";
import { openDialog, toast } from "../lib/dialog.js";
import { h, keepAsWritten, render } from "../lib/dom.js";
import { button, iconButton } from "../lib/forms.js";
import { listOf, loadTexts, onLanguage } from "../lib/i18n.js";
import { languageMenu } from "../lib/language-menu.js";
import { fetched } from "../lib/lazy.js";
import { followInAddress, moveInAddress, writeMove } from "./address.js";
import { downloadButton } from "./download.js";
import { awaitingRoom, opener } from "./opener.js";
import { openSeedDialog } from "./seed-dialog.js";
import { ReplaySession } from "./session.js";
import {
  fromFile,
  fromRoom,
  keep,
  keepFile,
  kept,
  reviewInAddress,
  reviewOfFile,
  reviewOfRoom,
  whyNot,
} from "./sources.js";
import { createViewer } from "./viewer.js";
import { t } from "./words.js";

await loadTexts();

/** @import {Replay} from "./replay.js" */

const room = new URLSearchParams(location.search).get("room");

/** @type {{session: ReplaySession, viewer: ReturnType<typeof createViewer>} | null} */
let shown = null;
/** @type {{file: File | null, error?: unknown}} */
let attempt = { file: null };

function draw() {
  const names = shown?.session.view.players.map(({ name }) => name);
  keepAsWritten(names ?? []);
  document.title = `${names ? t("titleOf", { names: listOf(names) }) : t("title")} · Troyes`;
  const { file, error } = attempt;
  const problem = error ? whyNot(error) : null;
  const state = { busy: Boolean(file && !error), problem, name: file?.name ?? null };
  render(document.body, shown?.viewer.root ?? (room ? awaitingRoom(problem) : opener(state, open)));
}

/** @param {Replay} replay @param {string | null} [token] @param {boolean} [covered] */
function show(replay, token = null, covered = false) {
  const session = new ReplaySession(replay, covered);
  session.goTo(moveInAddress() ?? 0);
  const download = () => room && replay.result && !replay.practice && downloadButton(room, token);
  const viewer = createViewer(session, {
    room,
    final: download,
    askForReview: () => (room ? reviewOfRoom(room, token) : reviewOfFile(attempt.file)),
    menu: () => [
      h("span", { class: "badge" }, t(`source.${replay.source}`)),
      iconButton("menu", t("menu"), () => openMenu(replay, download)),
    ],
    way: () =>
      room && h("a", { class: "button", href: `/r/${encodeURIComponent(room)}` }, t("toTable")),
  });
  followInAddress(session);
  shown = { session, viewer };
  if (reviewInAddress()) viewer.openReview();
}

/** @param {Replay} replay @param {() => import("../lib/dom.js").Child} download */
function openMenu(replay, download) {
  /** @param {import("../lib/dialog.js").Dialog} dialog */
  const body = (dialog) => {
    /** @param {string} picture @param {string} label @param {() => unknown} action */
    const item = (picture, label, action) => {
      const choose = () => {
        dialog.close();
        action();
      };
      return button(t(label), choose, { icon: picture });
    };
    const openRules = async () =>
      (await fetched(import("../manual/dialog.js")))?.openManual(replay.cards);
    return h(
      "div",
      { class: "stack" },
      download(),
      item("dice", "checkDice", () =>
        openSeedDialog(replay, [replay.opening, ...replay.moves], room, replay.source),
      ),
      item("book", "rules", openRules),
      item("upload", "title", room ? () => location.assign("/replay") : closeFile),
      h("a", { class: "button", href: "/" }, icon("home"), t("home")),
      languageMenu(),
    );
  };
  openDialog(() => t("menu"), body, "replay-menu");
}

function closeFile() {
  shown?.viewer.destroy();
  shown = null;
  attempt = { file: null };
  keep(null);
  writeMove(null);
  draw();
}

/** @param {File} file */
async function open(file) {
  closeFile();
  const mine = attempt;
  mine.file = file;
  draw();
  try {
    const replay = await fromFile(file);
    if (attempt !== mine) return;
    show(replay);
    keep(replay);
    keepFile(file);
    writeMove(0);
    if (replay.source === "older_file") toast(t("olderRules"));
  } catch (error) {
    mine.error = error;
  }
  draw();
}

async function start() {
  try {
    if (room) {
      draw();
      const { replay, token, covered } = await fromRoom(room);
      show(replay, token, covered);
    } else {
      // Only a reload has a move in its address. A fresh visit asks for a file.
      const replay = location.hash && kept();
      if (replay) show(replay);
    }
  } catch (error) {
    attempt.error = error;
  }
  draw();
}

if (!room) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) open(file);
  });
}
addEventListener("hashchange", () => shown?.session.goTo(moveInAddress() ?? 0));
onLanguage(draw);
start();
