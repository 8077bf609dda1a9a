// The page of a room: the lobby, then the table, and over both the notices.

import { redrawDialogs } from "../lib/dialog.js";
import { h, keepAsWritten, render } from "../lib/dom.js";
import { loadTexts, onLanguage } from "../lib/i18n.js";
import { installWorker } from "../lib/install.js";
import { fetched } from "../lib/lazy.js";
import { adoptSeatLink } from "../net/seats.js";
import { pastTable } from "../replay/entrances.js";
import { noteFingerprint } from "../replay/fingerprint.js";
import { mountTable } from "../table/table.js";
import { callToTurn } from "./attention.js";
import { Chat } from "./chat.js";
import { notices } from "./notices.js";
import { greetPlayer, strangersFor } from "./own-player.js";
import { askToPassDevice } from "./pass-device.js";
import { recapOnReturn } from "./recap.js";
import { reloadIfOutdated } from "./release.js";
import { tableSlots } from "./slots.js";
import { Visit } from "./visit.js";
import { t } from "./words.js";

await loadTexts();

const room = decodeURIComponent(location.pathname.split("/")[2]);
greetPlayer(room, () => visit.session.renew());
adoptSeatLink(room);

const visit = new Visit(room, draw);
const chat = new Chat(visit);
const tableRoot = document.createElement("div");
tableRoot.className = "table-root";
/** @type {ReturnType<typeof mountTable> | null} */
let table = null;
/** @type {(() => import("../lib/dom.js").Child) | null} */
let drawLobby = null;

/** @param {import("../lib/dom.js").Child} content */
function drawPage(content) {
  render(document.body, content);
  // With `:has()` instead, every change within the table would restyle the body.
  document.body.classList.toggle("at-table", tableRoot.isConnected);
}

function draw({ tableToo = true } = {}) {
  if (visit.session.status === "gone") {
    fetched(import("../lib/lost.js")).then((lost) => lost && drawPage(lost.lostPage()));
  } else if (!visit.ready) {
    drawPage([notices(visit), waiting()]);
  } else {
    drawRoom(tableToo);
    reloadIfOutdated(visit);
  }
  redrawDialogs();
}

function waiting() {
  return h("main", { class: "waiting-room" }, h("h1", null, t("connecting")));
}

/** Fetched apart, since someone who comes to a game under way never sees it. */
function lobby() {
  if (drawLobby) return drawLobby();
  fetched(import("./lobby/lobby.js")).then((module) => {
    if (!module) return;
    drawLobby ??= module.lobby(visit, chat);
    draw();
  });
  return waiting();
}

/** @param {boolean} tableToo */
function drawRoom(tableToo) {
  const { admitted, seed, seed_hash } = visit.view;
  if (admitted && seed === null) noteFingerprint(room, seed_hash);
  chat.noteHolder();
  keepAsWritten(visit.view.players.map(({ name }) => name));
  const past = pastTable(visit);
  const atTable = !past && visit.view.status !== "lobby" && admitted;
  drawPage([notices(visit), past ?? (atTable ? tableRoot : lobby())]);
  if (!atTable) {
    // Behind a look back it stays, with any move that is half made.
    if (!past) {
      table?.destroy();
      table = null;
    }
  } else if (table) {
    if (tableToo) table.redraw();
  } else {
    const showMove = (/** @type {any} */ move) => table?.showMove(move);
    const begun = /** @type {import("../types.js").Session} */ (visit);
    table = mountTable(tableRoot, begun, tableSlots(visit, chat, showMove));
    scrollTo(0, 0);
  }
  callToTurn(visit);
  strangersFor(visit)?.update(visit);
  askToPassDevice(visit);
  if (atTable) recapOnReturn(visit);
}

// A seat link that is opened in a tab already at this room changes only the fragment.
window.addEventListener("hashchange", () => location.hash.includes("seat=") && location.reload());
document.addEventListener("visibilitychange", () => draw());
onLanguage(() => draw({ tableToo: false }));
draw();
installWorker();
