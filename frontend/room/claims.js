// Getting a seat back without its token: the request, and what everyone is told about it.

import { shield } from "../art/pieces.js";
import { openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { recall, remember } from "../lib/storage.js";
import { roomPath } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { askForSeat } from "../net/seats.js";
import { deviceToken } from "../player/me.js";
import { timeUntil } from "./clock.js";
import { t } from "./words.js";

/** @typedef {import("./visit.js").Visit} Visit */
/** @typedef {import("./notices.js").Notice} Notice */

/** Whether "Get my seat back" would lead anywhere. @param {Visit} visit */
export const canClaim = ({ seated, seats, view }) =>
  seated.length === 0 && seats.claims.length === 0 && view.claimable.length > 0;

/**
 * @param {Visit} visit
 * @param {number} seat
 * @param {string | null} asker the token of a player, or of the seat's earlier holder
 */
async function claim(visit, seat, asker) {
  try {
    visit.seats.add((await askForSeat(`${roomPath(visit.room)}/claims`, { seat }, asker)).token);
  } catch (error) {
    toast(explain(error), "bad");
  }
}

/** @param {Visit} visit */
export function openClaim(visit) {
  /** @param {number} seat */
  function choice(seat) {
    const label = [shield(visit.view.players[seat].colour), t("iAm", { name: visit.nameOf(seat) })];
    return button(label, () => {
      const { lost } = visit.seats;
      dialog.close();
      claim(visit, seat, lost?.seat === seat ? lost.token : deviceToken());
    });
  }
  const dialog = openDialog(
    () => t("claim"),
    () =>
      h("div", { class: "stack" }, h("p", null, t("claimAbout")), visit.view.claimable.map(choice)),
  );
}

/**
 * @param {Visit} visit
 * @returns {Notice[]}
 */
export function claimNotices(visit) {
  const open = visit.view.claims.flatMap((each) => pending(visit, each));
  return [...lostSeat(visit), ...ended(visit), ...open, ...granted(visit)];
}

/**
 * @param {Visit} visit
 * @returns {Notice[]}
 */
function lostSeat(visit) {
  const { lost } = visit.seats;
  if (!lost) return [];
  const { seat, token } = lost;
  return [
    {
      key: `lost.${seat}.${visit.view.players[seat].claimed}`,
      text: t(visit.seated.length > 0 ? "lostOne" : "lost", { name: visit.nameOf(seat) }),
      actions: button(t("takeBack"), () => claim(visit, seat, token), { class: "primary" }),
      dismiss: true,
    },
  ];
}

/**
 * @param {Visit} visit
 * @returns {Notice[]}
 */
function ended(visit) {
  const { seats } = visit;
  if (seats.ended === null) return [];
  const key = `unseated.${seats.ended}`;
  const isOffered = seats.ended !== "removed" && canClaim(visit);
  return [
    {
      key,
      text: t(t.has(key) ? key : "unseated"),
      actions: isOffered && button(t("claim"), () => openClaim(visit)),
      dismiss: () => seats.markEndRead(),
    },
  ];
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
  const mine = visit.seats.claims.find((holding) => holding.claim === id);
  if (mine) {
    /** @type {Parameters<Visit["attempt"]>[1]} */
    const claimant = { send: (command) => visit.session.send(command, mine.token) };
    const withdraw = () => visit.attempt({ type: "withdraw_claim" }, claimant);
    const text = t.nodes(vouched ? "claimMineConfirmed" : "claimMine", words);
    return [{ key: `claim.${id}`, text, actions: button(t("withdraw"), withdraw) }];
  }
  if (visit.seated.length === 0) return [];
  const holder = visit.held(seat);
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
    if (claimed <= recall(memory, 0) || visit.held(seat)) return [];
    const last = visit.log
      .flatMap(({ facts }) => facts)
      .findLast((fact) => fact.type === "seat_claimed" && fact.seat === seat);
    const text = t(last && "taken_back" in last ? "seatTakenBack" : "seatMoved", {
      name: visit.nameOf(seat),
    });
    return [{ key: memory, text, dismiss: () => remember(memory, claimed) }];
  });
}
