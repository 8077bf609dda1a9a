// Getting a seat back without its token: the request, and what everyone is told about it.

import { shield } from "../art/pieces.js";
import { openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { recall, remember } from "../lib/storage.js";
import { roomPath } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { askForSeat } from "../net/seats.js";
import { timeUntil } from "./clock.js";
import { t } from "./words.js";

/** @typedef {import("./visit.js").Visit} Visit */
/** @typedef {import("./notices.js").Notice} Notice */

/** @param {Visit} visit */
export function openClaim(visit) {
  /** @param {number} seat */
  async function claim(seat) {
    dialog.close();
    try {
      const { token, claim } = await askForSeat(`${roomPath(visit.room)}/claims`, { seat });
      remember(`claim.${visit.room}`, claim);
      visit.unseated = null;
      visit.sit(token);
    } catch (error) {
      toast(explain(error), "bad");
    }
  }

  const choices = () =>
    visit.view.players.map(
      ({ bot, colour }, seat) =>
        !bot && button([shield(colour), t("iAm", { name: visit.nameOf(seat) })], () => claim(seat)),
    );
  const dialog = openDialog(
    () => t("claim"),
    () => h("div", { class: "stack" }, h("p", null, t("claimAbout")), choices()),
  );
}

/**
 * @param {Visit} visit
 * @returns {Notice[]}
 */
export function claimNotices(visit) {
  return [...visit.view.claims.flatMap((claim) => pending(visit, claim)), ...granted(visit)];
}

/**
 * @param {Visit} visit
 * @param {import("../net/wire").Claim} claim
 * @returns {Notice[]}
 */
function pending(visit, { id, seat, confirmed_by, settles_at }) {
  const vouched = confirmed_by !== null;
  const words = {
    name: visit.nameOf(/** @type {number} */ (seat)),
    by: vouched && visit.nameOf(confirmed_by),
    time: timeUntil(visit, settles_at),
  };
  if (visit.seated.length === 0) {
    if (recall(`claim.${visit.room}`, 0) !== id) return [];
    return [
      { key: `claim.${id}`, text: t.nodes(vouched ? "claimMineConfirmed" : "claimMine", words) },
    ];
  }
  const holder = visit.sessionOf(seat);
  /**
   * @param {string} label
   * @param {"confirm_claim" | "refuse_claim"} type
   */
  const answer = (label, type) =>
    button(t(label), () => visit.attempt({ type, claim: id }, holder));
  const unconfirmed = holder ? "claimAskedOfYou" : "claimAsked";
  return [
    {
      key: `claim.${id}.${confirmed_by}`,
      dismiss: holder || vouched ? undefined : true,
      text: t.nodes(vouched ? "claimConfirmed" : unconfirmed, words),
      actions: [
        (holder || !vouched) && answer(holder ? "itIsMe" : "confirm", "confirm_claim"),
        answer("refuse", "refuse_claim"),
      ],
    },
  ];
}

/**
 * Stands until it is dismissed, also for someone who was away when the seat moved.
 * @param {Visit} visit
 * @returns {Notice[]}
 */
function granted(visit) {
  if (visit.seated.length === 0) return [];
  return visit.view.players.flatMap(({ claimed }, seat) => {
    const memory = `claims-read.${visit.room}.${seat}`;
    if (claimed <= recall(memory, 0) || visit.sessionOf(seat)) return [];
    const text = t("seatMoved", { name: visit.nameOf(seat) });
    return [{ key: memory, text, dismiss: () => remember(memory, claimed) }];
  });
}
