// The private link that opens a seat on another device, and taking the seat off this one.

import { openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { roomPath } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { askForSeat, seatLink } from "../net/seats.js";
import { deviceToken } from "../player/me.js";
import { linkCard } from "./lobby/link-card.js";
import { t } from "./words.js";

/** @typedef {import("./visit.js").Visit} Visit */
/** @typedef {import("./device-seats.js").HeldSeat} HeldSeat */

/**
 * @param {Visit} visit
 * @param {HeldSeat} held
 */
export async function openSeatLink(visit, held) {
  const token = held.token ?? (await tokenForOwnSeat(visit, held));
  if (!token) return;
  const url = seatLink(visit.view.url, token);
  const { colour } = visit.view.players[held.seat];

  /** @param {import("../lib/dialog.js").Dialog} dialog */
  function body(dialog) {
    // Seats shift when someone leaves the lobby.
    const now = visit.seated.find(({ seat }) => visit.view.players[seat].colour === colour);
    const takeOff = () => {
      dialog.close();
      if (now) visit.seats.remove(now);
    };
    return [
      h("p", null, t("seatLinkAbout")),
      linkCard({ url, label: t("seatLinkField") }, () => dialog.redraw()),
      h("p", { class: "notice" }, t("seatLinkWarning")),
      now &&
        visit.seated.length > 1 &&
        h(
          "div",
          { class: "stack take-off" },
          h("p", null, t("takeOffAbout")),
          button(t("takeOff", { name: visit.nameOf(now.seat) }), takeOff),
        ),
    ];
  }
  openDialog(() => t("seatLink"), body, "seat-link");
}

/**
 * A device that found the seat by its player has no token for it until it asks.
 * @param {Visit} visit
 * @param {HeldSeat} held
 * @returns {Promise<string | void>}
 */
async function tokenForOwnSeat({ room, session }, { seat }) {
  try {
    const { name } = session.view.players[seat];
    return (await askForSeat(`${roomPath(room)}/seats`, { name }, deviceToken())).token;
  } catch (error) {
    toast(explain(error), "bad");
  }
}
