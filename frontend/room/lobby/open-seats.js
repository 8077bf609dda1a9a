// A lobby that waits for strangers, or that starts by itself.

import { toast } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { button } from "../../lib/forms.js";
import { recall } from "../../lib/storage.js";
import { insist, randomKey, roomPath } from "../../net/api.js";
import { explain } from "../../net/refusals.js";
import { askForSeat, enterRoom } from "../../net/seats.js";
import { noteAwaited, setAwaited } from "../../open-tables/awaited.js";
import { deviceToken } from "../../player/me.js";
import { freeSeats } from "./seat-list.js";
import { lobbyText } from "./words.js";

/** @typedef {import("../visit.js").Visit} Visit */

let isBusy = false;

/** @param {Visit} visit */
export function startsByItself({ view }) {
  const n = freeSeats(view);
  const text = view.starts_by_itself && n > 0 && lobbyText("startsByItself", { n });
  return text && h("p", { class: "lobby-hint", role: "status" }, text);
}

/** @param {Visit} visit */
export function whileWaiting(visit) {
  const { options } = visit.view;
  if (!options.listed || freeSeats(visit.view) === 0) return null;
  return [
    button(lobbyText("playMeanwhile"), () => playComputer(visit), { icon: "bot" }),
    h("p", { class: "lobby-hint" }, lobbyText(`listedAbout.${options.pace}`)),
  ];
}

/** @param {Visit} visit */
export function stopWaiting(visit) {
  async function leave() {
    if (!(await visit.attempt({ type: "leave" }))) return;
    setAwaited(visit.room, null);
    location.assign("/");
  }
  return visit.view.options.listed && button(lobbyText("leave"), leave, { class: "quiet" });
}

/** @param {Visit} visit */
async function playComputer(visit) {
  const { you, players } = visit.session.view;
  if (isBusy || you === null) return;
  isBusy = true;
  try {
    const body = { name: players[you].name };
    const { room, token } = await askForSeat("/api/rooms", body, deviceToken());
    const { level } = recall("computer", { level: "easy" });
    for (const command of [{ type: "add_bot", level }, { type: "start" }]) {
      const body = { id: randomKey(), seq: 0, command };
      await insist("POST", `${roomPath(room)}/commands`, { token, body });
    }
    noteAwaited(visit);
    // The last seat may have been taken meanwhile.
    if (visit.view.status === "lobby") enterRoom(room, [token]);
  } catch (error) {
    toast(explain(error), "bad");
  }
  isBusy = false;
}
