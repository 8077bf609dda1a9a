// In a slow game, the way on to the next table that waits for this player.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { translator } from "../lib/i18n.js";
import { Refusal, request } from "../net/api.js";

const t = translator("site");
const REFRESH_MS = 30_000;

/**
 * @param {import("./visit.js").Visit} visit
 * @param {string | null} token
 */
export function nextTable(visit, token) {
  /** @type {string[]} */
  let waiting = [];
  let wasWanted = false;

  const isWanted = () =>
    visit.ready && visit.view.options.pace === "slow" && visit.seated.length > 0 && !visit.myTurn;

  async function refresh() {
    if (!isWanted() || document.hidden) return;
    try {
      const { tables } = await request("GET", "/api/me/tables", { token });
      const mine = tables.filter(({ room, you, turn }) => room !== visit.room && you === turn);
      // The one that has waited longest, so that no table is passed over for ever.
      const found = mine.sort((a, b) => a.changed_at - b.changed_at).map(({ room }) => room);
      if (found.join() === waiting.join()) return;
      waiting = found;
      visit.redraw();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);

  return () => {
    if (isWanted() && !wasWanted) refresh();
    wasWanted = isWanted();
    if (!wasWanted || waiting.length === 0) return null;
    const props = { class: "button primary small next-table", href: `/r/${waiting[0]}` };
    return h("a", props, t("nextTable", { n: waiting.length }), icon("next"));
  };
}
