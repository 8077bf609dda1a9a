// What a room's page does among strangers. `strangersFor` fetches it where it is needed.

import { button } from "../lib/forms.js";
import { hasCompany, keepMutesFresh, openPeople } from "../moderation/people.js";
import { t } from "../moderation/words.js";
import { keepWaiting, noteAwaited } from "../open-tables/awaited.js";

/** @typedef {import("./visit.js").Visit} Visit */

/** With each drawing of the room. @param {Visit} visit */
export function update(visit) {
  noteAwaited(visit);
  keepMutesFresh(visit);
}

/** @param {Visit} visit */
export const notices = (visit) => keepWaiting(visit.redraw, visit.room);

/** Under the chat. Among friends, it is only in the menu. @param {Visit} visit */
export const peopleButton = (visit) =>
  (visit.view.options.listed || visit.view.league !== null) &&
  hasCompany(visit) &&
  button(t("open"), () => openPeople(visit), { class: "quiet small chat-people" });
