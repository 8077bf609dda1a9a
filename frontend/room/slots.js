// What the room puts in the table's layout.

import { icon } from "../art/icons.js";
import { toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button, iconButton } from "../lib/forms.js";
import { fetched, whenDrawn } from "../lib/lazy.js";
import { recall, remember } from "../lib/storage.js";
import { Refusal, request, roomPath } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { afterGame, luckOfGame } from "../replay/entrances.js";
import { canClaim, openClaim } from "./claims.js";
import { bankOf, timeUntil } from "./clock.js";
import { nextTableLink } from "./own-player.js";
import { coverButtons } from "./pass-device.js";
import { seatMark, spectators } from "./presence.js";
import { ratingsFor } from "./ratings.js";
import { waitingAids } from "./waiting.js";
import { t } from "./words.js";

const rematches = whenDrawn(() => import("./rematch.js"));

/**
 * @param {import("./visit.js").Visit} visit
 * @param {import("./chat.js").Chat} chat
 * @param {(move: any) => void} showMove
 */
export function tableSlots(visit, chat, showMove) {
  let thinking = false;
  /** @type {{log: unknown, draw: (move: any) => import("../lib/dom.js").Child} | null} */
  let reason = null;

  async function hint() {
    if (thinking) return;
    const { session } = visit;
    const { log } = session;
    thinking = true;
    visit.redraw();
    try {
      const path = `${roomPath(visit.room)}/hint`;
      const [given, words] = await Promise.all([
        request("GET", path, { token: session.token }),
        fetched(import("../hint/reason.js")),
      ]);
      reason = words && { log, draw: (move) => words.reasonFor(visit.view, given, move) };
      // A hint is of no use once a move has been made or taken back.
      if (visit.log === log) showMove(given.command);
    } catch (error) {
      toast(explain(error), "bad");
    }
    thinking = false;
    visit.redraw();
  }

  /**
   * @param {string} label
   * @param {string} picture
   * @param {() => unknown} action
   */
  const aid = (label, picture, action) => button(label, action, { class: "small", icon: picture });

  let placing = false;

  async function placeForMe() {
    placing = true;
    await (await askedFor(import("../learn/opening.js")))?.placeForMe(visit);
    placing = false;
    visit.redraw();
  }

  /** Only in the first game in which this browser places a citizen. */
  function mayPlaceForMe() {
    const { phase, you, turn, options } = visit.view;
    if (placing || phase !== "placement" || you !== turn || options.rated) return false;
    if (!recall("firstGame", "")) remember("firstGame", visit.room);
    return recall("firstGame", "") === visit.room;
  }

  function prompt() {
    const { status, you, undo, hints, deadline, players } = visit.view;
    if (status !== "playing") return null;
    const replaced =
      you !== null && players[you].stand_in !== null && !visit.view.resigned.includes(you);
    return [
      deadline !== null &&
        visit.view.options.move_time !== null &&
        h("span", { class: "clock" }, icon("clock", t("timeLeft")), timeUntil(visit, deadline)),
      you !== null && undo === you && aid(t("undo"), "undo", () => visit.attempt({ type: "undo" })),
      mayPlaceForMe() && aid(t("placeForMe"), "recruit", placeForMe),
      hints && you !== null && visit.myTurn && aid(t(thinking ? "thinking" : "hint"), "hint", hint),
      replaced && aid(t("takeBack"), "bot", () => visit.attempt({ type: "take_back" })),
      waitingAids(visit),
      coverButtons(visit),
      nextTableLink(visit),
      canClaim(visit) && button(t("claim"), () => openClaim(visit), { class: "small quiet" }),
    ];
  }

  // These are fetched when first asked for, which keeps a first visit light.
  const openRules = async () =>
    (await askedFor(import("../manual/dialog.js")))?.openManual(visit.view.cards, visit.game);
  const openMenu = async () => (await askedFor(import("./menu.js")))?.openMenu(visit);

  return {
    prompt,
    note: (/** @type {unknown} */ move) => reason?.log === visit.log && reason.draw(move),
    menu: () => [
      spectators(visit),
      iconButton("book", t("rules"), openRules),
      iconButton("menu", t("menu"), openMenu),
    ],
    seat: (/** @type {number} */ seat) => [seatMark(visit, seat), bankOf(visit, seat)],
    chat: () => chat.draw(),
    chatBadge: () => chat.badge(),
    final: () => [
      ratingsFor(visit)?.afterRatedGame(visit),
      !visit.view.league && rematches(visit.redraw)?.rematchButton(visit),
      afterGame(visit),
      nextTableLink(visit),
    ],
    afterCount: () => luckOfGame(visit),
  };
}

/**
 * @template Module
 * @param {Promise<Module>} importing
 */
async function askedFor(importing) {
  const module = await fetched(importing);
  if (!module) toast(explain(new Refusal({ code: "unreachable" })), "bad");
  return module;
}
