// The same people and options again. A seat's token also opens the new room.

import { toast } from "../lib/dialog.js";
import { button } from "../lib/forms.js";
import { Refusal, request } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { enterRoom, keep } from "../net/seats.js";
import { t } from "./words.js";

/** @param {import("./visit.js").Visit} visit */
export function rematchButton(visit) {
  const seated = visit.seated.length > 0;
  if (!visit.view.rematch && !seated) return null;
  const following = seated ? "rematchJoin" : "rematchWatch";
  const label = t(visit.view.rematch ? following : "rematch");
  return button(label, () => goToRematch(visit), { class: "primary", icon: "reroll" });
}

/** @param {import("./visit.js").Visit} visit */
async function goToRematch(visit) {
  if (!(await isOpen(visit.view.rematch))) {
    if (visit.seated.length === 0) return toast(explain(new Refusal({ code: "not_found" })));
    if (!(await visit.attempt({ type: "rematch" }))) return;
  }
  const room = visit.view.rematch;
  if (!room) return;
  if (visit.seats.isWithoutOwn) keep(room, { withoutOwn: true });
  enterRoom(
    room,
    visit.seated.flatMap(({ token }) => token ?? []),
  );
}

/**
 * A lobby that never began is deleted in the end. With no answer, the room's page will tell.
 * @param {string | null} room
 */
async function isOpen(room) {
  if (!room) return false;
  const body = { seats: [{ room }] };
  const answer = await request("POST", "/api/overview", { body }).catch(() => null);
  return answer === null || answer.rooms.length > 0;
}
