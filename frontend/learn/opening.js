// The initial placement, done for a beginner at each of their turns.

import { confirmed, toast } from "../lib/dialog.js";
import { translator } from "../lib/i18n.js";
import { insist, roomPath } from "../net/api.js";
import { explain } from "../net/refusals.js";

const t = translator("opening");

/**
 * Resolves once the placement is over, or has been declined or interrupted.
 * @param {import("../room/visit.js").Visit} visit
 */
export async function placeForMe(visit) {
  const seat = visit.view.you;
  if (!(await confirmed({ title: t("title"), text: t("why"), yes: t("yes") }))) return;
  const changed = () =>
    new Promise((resolve) => {
      const stop = visit.subscribe(() => resolve(stop()));
    });
  const path = /** @type {const} */ (`${roomPath(visit.room)}/placement`);
  const isAwaited = () => visit.view.turn === seat && visit.view.you === seat;
  try {
    while (visit.view.status === "playing" && visit.view.phase === "placement") {
      if (!isAwaited()) {
        await changed();
        continue;
      }
      const { log } = visit;
      const { move } = await insist("GET", path, { token: visit.session.token });
      if (visit.log !== log) continue;
      await visit.send(move);
      if (visit.log === log) await changed();
    }
  } catch (error) {
    toast(explain(error), "bad");
  }
}
