// "Play from here": a game against the computer from the position on show.

import { openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { form, segments } from "../lib/forms.js";
import { translator } from "../lib/i18n.js";
import { recall } from "../lib/storage.js";
import { askForSeat, enterRoom } from "../net/seats.js";
import { deviceToken } from "../player/me.js";
import { whyNot } from "../replay/sources.js";
import { who } from "../table/words.js";
import { t } from "./words.js";

const site = translator("site");
const LEVELS = ["easy", "normal", "hard", "master"];

/** @param {import("./review.js").Review} review */
export function openPractice({ id, session: { view, position, replay } }) {
  const state = { seat: replay.you ?? view.turn ?? 0, level: "master", busy: false };
  /** @param {Partial<typeof state>} changes */
  function set(changes) {
    Object.assign(state, changes);
    dialog.redraw();
  }

  async function start() {
    if (state.busy) return;
    set({ busy: true });
    const { seat, level } = state;
    const name = recall("name", "") || replay.players[replay.you ?? seat].name;
    try {
      const body = { position, seat, level, name };
      const { room, token } = await askForSeat(`/api/reviews/${id}/games`, body, deviceToken());
      enterRoom(room, [token]);
      // Back may bring this page back just as it was left.
      addEventListener("pagehide", dialog.close, { once: true });
    } catch (error) {
      set({ busy: false });
      toast(whyNot(error), "bad");
    }
  }

  const seats = view.players.map((_, value) => ({ value, label: who(view, value) }));
  const levels = () => LEVELS.map((value) => ({ value, label: site(`level.${value}`) }));
  const body = () =>
    form(
      start,
      "stack",
      h("p", null, t("practice.about", { position })),
      !view.solo && [
        segments(t("practice.seat"), seats, state.seat, (seat) => set({ seat })),
        segments(t("practice.level"), levels(), state.level, (level) => set({ level })),
      ],
      h(
        "button",
        { class: "primary large", autofocus: true, "aria-busy": state.busy },
        t("practice.start"),
      ),
    );
  const dialog = openDialog(() => t("playFromHere"), body, "review-practice");
}
