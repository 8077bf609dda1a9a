// The ways from a room to its past and its dice. What lies behind them loads when it is wanted.

import { toast } from "../lib/dialog.js";
import { button } from "../lib/forms.js";
import { translator } from "../lib/i18n.js";
import { fetched } from "../lib/lazy.js";
import { moveInAddress } from "./address.js";

/** @import {Visit} from "../room/visit.js" */

const t = translator("replay-entrances");

/** @type {typeof import("./at-room.js") | null} */
let atRoom = null;
let isFetched = false;
let followsAddress = false;

async function load() {
  const module = await fetched(import("./at-room.js"));
  if (!module) toast(t("unreachable"), "bad");
  atRoom = module;
  return atRoom;
}

/** @param {Visit} visit */
const lookBack = async (visit) => (await load())?.lookBack(visit);

/** @param {Visit} visit */
const checkDice = async (visit) =>
  (await load())?.openSeedDialog(visit.view, visit.log, visit.room);

/** For the lobby, where the seed's fingerprint can be seen before any roll. @param {Visit} visit */
export const fairDice = (visit) =>
  button(t("fairDice"), () => checkDice(visit), { class: "small quiet", icon: "dice" });

/** @param {Visit} visit @param {import("../room/menu.js").Item} item */
export function pastItems(visit, item) {
  const label = t(visit.view.status === "finished" ? "replay" : "lookBack");
  return [item("first", label, lookBack), item("dice", t("checkDice"), checkDice)];
}

/** The review, the replay and the file, for the final screen. @param {Visit} visit */
export function afterGame(visit) {
  if (!isFetched) load().then(() => visit.redraw());
  isFetched = true;
  return atRoom?.afterGame(visit);
}

/** @param {Visit} visit */
export const luckOfGame = (visit) => atRoom?.luckOfGame(visit);

/** After a reload, or Forward. @param {Visit} visit */
async function followAddress(visit) {
  const position = moveInAddress();
  if (position !== null) (await load())?.lookBack(visit, position);
}

/** The table that stands in for the live one while the player looks back. @param {Visit} visit */
export function pastTable(visit) {
  if (!followsAddress && visit.view.admitted && visit.view.status !== "lobby") {
    followsAddress = true;
    addEventListener("hashchange", () => followAddress(visit));
    followAddress(visit);
  }
  return atRoom?.pastTable(visit) ?? null;
}
