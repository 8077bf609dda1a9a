// A room's past on the room's own page, so that the player stays online and hears of his turn.

import { toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { loadStyles } from "../lib/files.js";
import { button } from "../lib/forms.js";
import { insist, roomPath } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { downloadButton } from "./download.js";
import { luckPanel } from "./luck.js";
import { openSeedDialog } from "./seed-dialog.js";
import { ReplaySession } from "./session.js";
import { createViewer } from "./viewer.js";
import { t } from "./words.js";

/** @import {Visit} from "../room/visit.js" */
/** @import {Luck} from "./replay.js" */

export { openSeedDialog };

export const styled = loadStyles("/static/replay/replay.css");

/** @type {(ReturnType<typeof createViewer> & {you: number | null}) | null} */
let shown = null;
/** @type {Luck[] | "asking" | "failed" | null} */
let luck = null;

/** @param {Visit} visit */
export async function lookBack(visit) {
  const { room, covered, session: live } = visit;
  const { you } = visit.view;
  try {
    const replay = await insist("GET", `${roomPath(room)}/replay`, { token: live.token });
    const session = new ReplaySession(replay, covered);
    session.goTo(replay.result ? 0 : session.last);
    const viewer = createViewer(session, {
      room,
      menu: () => h("span", { class: "badge" }, t(replay.result ? "source.room" : "lookingBack")),
      way: () => wayBack(visit),
    });
    close();
    shown = { ...viewer, you };
    visit.redraw();
    viewer.root.querySelector("input")?.focus();
  } catch (error) {
    toast(explain(error), "bad");
  }
}

function close() {
  shown?.destroy();
  shown = null;
}

/** @param {Visit} visit */
function wayBack(visit) {
  const leave = () => {
    close();
    visit.redraw();
    /** @type {HTMLElement | null} */ (document.querySelector(".prompt"))?.focus();
  };
  const label = t(visit.myTurn ? "backToTurn" : "back");
  return button(label, leave, { class: { primary: visit.myTurn }, "data-do": "leave-replay" });
}

/** @param {Visit} visit */
export function pastTable(visit) {
  // The past holds one seat's secrets, so it closes when the seat or the device changes hands.
  if (shown && shown.you !== visit.view.you) close();
  shown?.redraw();
  return shown?.root;
}

/** @param {Visit} visit */
export function afterGame(visit) {
  if (luck === null) askForLuck(visit);
  return [
    button(t("replay"), () => lookBack(visit), { icon: "play" }),
    downloadButton(visit.room, visit.session.token),
    button(t("checkDice"), () => openSeedDialog(visit.view, visit.room), { icon: "dice" }),
    luck === "failed" && button(t("showLuck"), () => askForLuck(visit), { icon: "chart" }),
    Array.isArray(luck) && luckPanel(visit.game, luck),
  ];
}

/** @param {Visit} visit */
async function askForLuck(visit) {
  luck = "asking";
  luck = await insist("GET", `${roomPath(visit.room)}/luck`, { token: visit.session.token }).then(
    (answer) => answer.luck,
    () => "failed",
  );
  visit.redraw();
}
