// The form with which a visitor takes a seat, or adds a neighbour who shares the device.

import { h } from "../../lib/dom.js";
import { form } from "../../lib/forms.js";
import { nameField } from "../../lib/name-field.js";
import { recall, remember } from "../../lib/storage.js";
import { Refusal, roomPath } from "../../net/api.js";
import { explain } from "../../net/refusals.js";
import { askForSeat } from "../../net/seats.js";
import { ensurePlayer, whoAmI } from "../../player/me.js";
import { lobbyText } from "./words.js";

/**
 * @param {import("../visit.js").Visit} visit
 * @param {() => void} [neighbourSat] makes it the neighbour's form
 */
export function seatForm(visit, neighbourSat) {
  const state = { name: neighbourSat ? "" : recall("name", ""), error: "", busy: false };

  let wantsName = !neighbourSat && !state.name;
  let hasSat = false;

  /** A player's other device knows their name before anything is typed on it. */
  async function suggestName() {
    wantsName = false;
    const me = await whoAmI().catch(() => null);
    if (me && !state.name) change(me.name);
  }

  async function sit() {
    // Until the socket has said hello again, the seat of the last click is not on screen.
    if (state.busy || (hasSat && !visit.session.isCurrent)) return;
    state.busy = true;
    try {
      const { name } = state;
      const me = neighbourSat ? null : await playerNamed(name);
      const body = neighbourSat ? { name, guest: true } : { name };
      visit.seats.add((await askForSeat(`${roomPath(visit.room)}/seats`, body, me?.token)).token);
      hasSat = true;
      if (neighbourSat) neighbourSat();
      else remember("name", state.name.trim());
    } catch (error) {
      state.error = explain(error);
    }
    state.busy = false;
    visit.redraw();
  }

  /** @param {string} name */
  function change(name) {
    Object.assign(state, { name, error: "" });
    visit.redraw();
  }

  return () => {
    if (wantsName) suggestName();
    const label = neighbourSat && lobbyText("neighbourName");
    return form(
      sit,
      "stack",
      nameField({ value: state.name, error: state.error, label, change }),
      h("button", { class: "primary large" }, lobbyText(neighbourSat ? "add" : "join")),
    );
  };
}

/**
 * Where many sit down from one address, the limit on new players must not cost anyone a seat.
 * @param {string} name
 */
function playerNamed(name) {
  return ensurePlayer(name).catch((error) => {
    if (error instanceof Refusal && error.code === "rate_limited") return null;
    throw error;
  });
}
