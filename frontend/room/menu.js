// The table's one menu, for all that is rarely needed.

import { icon } from "../art/icons.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button, checkbox } from "../lib/forms.js";
import { languageMenu } from "../lib/language-menu.js";
import { soundIsOn } from "../lib/sound.js";
import { hasCompany, openPeople } from "../moderation/people.js";
import { t as moderationText } from "../moderation/words.js";
import { pushSwitch } from "../player/push.js";
import { pastItems } from "../replay/entrances.js";
import { setSound } from "./attention.js";
import { canClaim, openClaim } from "./claims.js";
import { invitation } from "./lobby/link-card.js";
import { optionsPanel } from "./lobby/options.js";
import { lobbyText } from "./lobby/words.js";
import { subscribeOtherSeats } from "./push.js";
import { hasRecap, openRecap } from "./recap.js";
import { openSeatLink } from "./seat-link.js";
import { absentSeats, handOver, proposeToAbandon, resign, voteForBot, voters } from "./votes.js";
import { t } from "./words.js";

/** @typedef {import("./visit.js").Visit} Visit */
/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {(picture: string, label: string, action: (visit: Visit) => unknown) => Child} Item */

/** @param {Visit} visit */
export function openMenu(visit) {
  /** @param {import("../lib/dialog.js").Dialog} dialog */
  function body(dialog) {
    /** @type {Item} */
    function item(picture, label, action) {
      const choose = () => {
        dialog.close();
        action(visit);
      };
      return button(label, choose, { class: "quiet", icon: picture });
    }
    const groups = [settings(visit), aboutTheTable(visit, item), aboutMySeat(visit, item)];
    return [
      groups.map((group) => group.some(Boolean) && h("div", { class: "menu-group" }, group)),
      h(
        "div",
        { class: "menu-foot" },
        h("a", { class: "button quiet", href: "/" }, icon("home"), t("home")),
        languageMenu("quiet"),
      ),
    ];
  }
  openDialog(() => t("menu"), body, "room-menu");
}

/** @param {Visit} visit */
function settings(visit) {
  if (visit.seated.length === 0 || visit.view.status !== "playing") return [];
  return [
    checkbox(t("sound"), soundIsOn(), setSound),
    pushSwitch(visit.redraw, (made) => subscribeOtherSeats(visit, made)),
  ];
}

/**
 * @param {Visit} visit
 * @param {Item} item
 */
function aboutTheTable(visit, item) {
  return [
    hasRecap(visit) && item("log", t("recap"), openRecap),
    pastItems(visit, item),
    item("settings", t("tableOptions"), openOptions),
    visit.view.options.spectators && item("eye", t("inviteWatchers"), openInvitation),
    hasCompany(visit) && item("warning", moderationText("open"), openPeople),
  ];
}

/**
 * @param {Visit} visit
 * @param {Item} item
 */
function aboutMySeat(visit, item) {
  const { you, status, players } = visit.view;
  const restore =
    visit.seats.isWithoutOwn && item("recruit", t("restoreOwn"), () => visit.seats.restoreOwn());
  if (visit.seated.length === 0)
    return [canClaim(visit) && item("recruit", t("claim"), openClaim), restore];
  const held = visit.held(you);
  const ownSeat = held && item("qr", t("seatLink"), () => openSeatLink(visit, held));
  if (status !== "playing") return [ownSeat];
  const named = (/** @type {number} */ seat) => ({ name: visit.nameOf(seat) });
  const neighbours = visit.seated.flatMap(({ seat }) => (seat === you ? [] : seat));
  return [
    ...neighbours.map((seat) => item("recruit", t("iAm", named(seat)), () => visit.handTo(seat))),
    you !== null &&
      neighbours.length > 0 &&
      item("lock", t("hideSecrets"), () => visit.handTo(null)),
    ownSeat,
    restore,
    you !== null && !players[you].stand_in && item("bot", t("handOver"), handOver),
    ...absentSeats(visit).map((seat) =>
      item("bot", t("voteBot", named(seat)), () => voteForBot(visit, seat)),
    ),
    voters(visit).length > 0 && item("close", t("abandon"), proposeToAbandon),
    you !== null && !visit.view.resigned.includes(you) && item("flag", t("resign"), resign),
  ];
}

/** @param {Visit} visit */
function openOptions(visit) {
  const body = () => [
    visit.view.fixed_deal && h("p", { class: "notice" }, lobbyText("fixedDeal")),
    optionsPanel(visit),
  ];
  openDialog(() => t("tableOptions"), body);
}

/** @param {Visit} visit */
function openInvitation(visit) {
  const body = () => invitation(visit);
  openDialog(() => t("inviteWatchers"), body);
}
