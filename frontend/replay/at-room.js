// A room's past on the room's own page, so that the player stays online and hears of his turn.

import { closeOnBack } from "../lib/back.js";
import { toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { loadStyles } from "../lib/files.js";
import { button } from "../lib/forms.js";
import { insist, roomPath } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { followInAddress, writeMove } from "./address.js";
import { downloadButton } from "./download.js";
import { luckPanel } from "./luck.js";
import { openSeedDialog } from "./seed-dialog.js";
import { ReplaySession } from "./session.js";
import { reviewInAddress, reviewOfRoom } from "./sources.js";
import { createViewer } from "./viewer.js";
import { t } from "./words.js";

/** @import {Visit} from "../room/visit.js" */
/** @import {Luck} from "./replay.js" */

export { openSeedDialog };

export const styled = loadStyles("/static/replay/replay.css");

/**
 * @typedef {{you: number | null, over: boolean, session: ReplaySession, forget: () => void}} Look
 * @type {(ReturnType<typeof createViewer> & Look) | null}
 */
let shown = null;
/** @type {Luck[] | "asking" | "failed" | null} */
let luck = null;

/** @param {Visit} visit @param {number} [position] @param {boolean} [withReview] */
export async function lookBack(visit, position, withReview = reviewInAddress()) {
  if (shown && position !== undefined && shown.over) return shown.session.goTo(position);
  const { room, covered, session: live } = visit;
  const { you, status } = visit.view;
  try {
    const replay = await insist("GET", `${roomPath(room)}/replay`, { token: live.token });
    const session = new ReplaySession(replay, covered);
    session.goTo(position ?? (replay.result ? 0 : session.last));
    const viewer = createViewer(session, {
      room,
      menu: () => h("span", { class: "badge" }, t(replay.result ? "source.room" : "lookingBack")),
      way: () => wayBack(visit),
      askForReview: () => reviewOfRoom(room, live.token),
    });
    close();
    const forget = closeOnBack(() => leave(visit));
    shown = { ...viewer, you, over: status === "finished", session, forget };
    writeMove(session.position);
    followInAddress(session);
    visit.redraw();
    viewer.root.querySelector("input")?.focus();
    if (withReview) viewer.openReview();
  } catch (error) {
    if (!shown) writeMove(null);
    toast(explain(error), "bad");
  }
}

function close() {
  shown?.destroy();
  shown?.forget();
  writeMove(null);
  shown = null;
}

/** @param {Visit} visit */
function leave(visit) {
  close();
  visit.redraw();
  /** @type {HTMLElement | null} */ (document.querySelector(".prompt"))?.focus();
}

/** @param {Visit} visit */
function wayBack(visit) {
  const label = t(visit.myTurn ? "backToTurn" : "back");
  return button(label, () => leave(visit), {
    class: { primary: visit.myTurn },
    "data-do": "leave-replay",
  });
}

/** @param {Visit} visit */
export function pastTable(visit) {
  // The past holds one seat's secrets, so it closes when the seat or the device changes hands.
  if (shown && shown.you !== visit.view.you) close();
  if (shown && !shown.over && visit.view.status === "finished") {
    // Fetched again, with the last moves and everyone's secrets.
    lookBack(visit, shown.session.position);
    shown.over = true;
  }
  shown?.redraw();
  return shown?.root;
}

/** @param {Visit} visit */
export function afterGame(visit) {
  if (luck === null) askForLuck(visit);
  return [
    visit.view.practice && h("p", { class: "soft practice-note" }, t("practice")),
    button(t("review"), () => lookBack(visit, 0, true), { icon: "chart", "data-do": "review" }),
    button(t("replay"), () => lookBack(visit), { icon: "play" }),
    !visit.view.practice && downloadButton(visit.room, visit.session.token),
    button(t("checkDice"), () => openSeedDialog(visit.view, visit.log, visit.room), {
      icon: "dice",
    }),
    luck === "failed" && button(t("showLuck"), () => askForLuck(visit), { icon: "chart" }),
  ];
}

/** @param {Visit} visit */
export const luckOfGame = (visit) => Array.isArray(luck) && luckPanel(visit.game, luck);

/** @param {Visit} visit */
async function askForLuck(visit) {
  luck = "asking";
  luck = await insist("GET", `${roomPath(visit.room)}/luck`, { token: visit.session.token }).then(
    (answer) => answer.luck,
    () => "failed",
  );
  visit.redraw();
}
