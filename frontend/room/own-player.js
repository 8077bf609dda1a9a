// What a room's page does for the player, beyond this table. Most of it is fetched only if needed.

import { toast } from "../lib/dialog.js";
import { translator } from "../lib/i18n.js";
import { fetched } from "../lib/lazy.js";
import { recall, remember, rememberedUnder } from "../lib/storage.js";
import { Refusal } from "../net/api.js";
import { deviceToken, onSignedOut, whoAmI } from "../player/me.js";

const t = translator("site");

/** @type {(() => import("../lib/dom.js").Child) | null | undefined} */
let drawNextTable;
/** @type {typeof import("./strangers.js") | null | undefined} */
let strangers;

/**
 * Call it before a seat link is read: only the seats that the browser held before are adopted.
 * @param {string} room
 * @param {() => void} adopted called if this browser may have become a player
 */
export async function greetPlayer(room, adopted) {
  const holdsSeats = rememberedUnder("seats.").length > 0;
  if (!holdsSeats) return remember("adopted", recall("adopted", { rooms: [] }));
  const invited = recall("invited", { room: "", name: "" });
  remember("invited", null);
  onSignedOut(() => location.reload());
  try {
    if (recall("adopted", null)) await whoAmI();
    else if (await (await fetched(import("../player/arrival.js")))?.arrive()) adopted();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  if (invited.room === room) toast(t("invited", invited), "good");
}

/** @param {import("./visit.js").Visit} visit */
export function nextTableLink(visit) {
  const isPlayer = visit.seated.some(({ isOwn }) => isOwn);
  if (drawNextTable === undefined && isPlayer && visit.view.options.pace === "slow") {
    drawNextTable = null;
    fetched(import("./next-table.js")).then((module) => {
      drawNextTable = module?.nextTable(visit, deviceToken());
      if (module) visit.redraw();
    });
  }
  return drawNextTable?.();
}

/** Null where it is not needed, and until it has come. @param {import("./visit.js").Visit} visit */
export function strangersFor(visit) {
  if (strangers !== undefined) return strangers;
  const { options, league } = visit.view;
  if (options.listed || league || recall("avoids", false) || rememberedUnder("awaited.")[0]) {
    strangers = null;
    fetched(import("./strangers.js")).then((module) => {
      strangers = module;
      visit.redraw();
    });
  }
  return null;
}
