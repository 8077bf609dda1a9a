// The room before the game: who sits here, the link to send, the options and the chat.

import { h } from "../../lib/dom.js";
import { button } from "../../lib/forms.js";
import { pageFooter, pageHeader } from "../../lib/header.js";
import { whenDrawn } from "../../lib/lazy.js";
import { fairDice } from "../../replay/entrances.js";
import { canClaim, openClaim } from "../claims.js";
import { ratingsFor } from "../ratings.js";
import { isolated, t } from "../words.js";
import { learning } from "./learning.js";
import { invitation } from "./link-card.js";
import { startsByItself, stopWaiting, whileWaiting } from "./open-seats.js";
import { optionsPanel } from "./options.js";
import { hasFreeSeat, isForStrangers, seatList } from "./seat-list.js";
import { seatForm } from "./sit-down.js";
import { lobbyText } from "./words.js";

const push = whenDrawn(() => import("../../player/push.js"));

/**
 * @param {import("../visit.js").Visit} visit
 * @param {import("../chat.js").Chat} chat
 * @returns {() => import("../../lib/dom.js").Child}
 */
export function lobby(visit, chat) {
  const joinForm = seatForm(visit);
  const lessons = learning(visit);

  /** What someone with no seat can do. */
  function welcome() {
    const { options, admitted } = visit.view;
    const full = options.spectators ? "full" : "fullClosed";
    return [
      admitted && hasFreeSeat(visit.view)
        ? joinForm()
        : h("p", { class: "notice" }, lobbyText(admitted ? full : "closed")),
      admitted && seatList(visit),
      admitted && startsByItself(visit),
      canClaim(visit) && button(t("claim"), () => openClaim(visit), { class: "quiet small" }),
    ];
  }

  function start() {
    const { you, host, players, options } = visit.view;
    const byItself = startsByItself(visit);
    if (byItself) {
      const canStart = you === host && players.length > 1 && !visit.view.rating_obstacles.length;
      return [
        byItself,
        whileWaiting(visit),
        canStart && button(lobbyText("startNow"), () => visit.attempt({ type: "start" })),
        push(visit.redraw)?.pushSwitch(visit.redraw),
        stopWaiting(visit),
      ];
    }
    if (host !== null && you !== host) {
      const waiting = lobbyText("waitForHost", { name: visit.nameOf(host) });
      return [
        h("p", { class: "lobby-hint" }, waiting),
        whileWaiting(visit),
        push(visit.redraw)?.pushSwitch(visit.redraw),
      ];
    }
    const alone = players.length < 2 && !options.solo;
    return [
      button(lobbyText("start"), () => visit.attempt({ type: "start" }), {
        class: "primary large",
        disabled: alone || visit.view.rating_obstacles.length > 0,
      }),
      alone && !options.listed && h("p", { class: "lobby-hint" }, lobbyText("needPlayers")),
      whileWaiting(visit),
    ];
  }

  function tablePanel() {
    const { you, host, players, fixed_deal } = visit.view;
    const name = host === null ? undefined : players[host]?.name;
    return h(
      "div",
      { class: "panel illuminated stack lobby-table" },
      h("h1", null, name ? lobbyText("title", { name: isolated(name) }) : lobbyText("emptyTitle")),
      fixed_deal && h("p", { class: "notice" }, lobbyText("fixedDeal")),
      visit.view.options.rated && ratingsFor(visit)?.lobbyRatings(visit),
      you === null
        ? h("div", { class: "stack" }, welcome())
        : [seatList(visit), start(), lessons.offer()],
    );
  }

  /**
   * @param {string} name
   * @param {import("../../lib/dom.js").Child} body
   */
  const panel = (name, body) =>
    h("section", { class: `panel lobby-${name}` }, h("h2", null, lobbyText(name)), body);

  return () => {
    const course = lessons.draw();
    if (course) return course;
    const { you, host, admitted } = visit.view;
    // A newcomer is asked for his name once, to sit down.
    const mayWrite = you !== null || !hasFreeSeat(visit.view);
    const main = admitted
      ? h(
          "main",
          { class: ["lobby", { hosting: you === host && !isForStrangers(visit.view) }] },
          h("div", null, tablePanel(), panel("chat", chat.draw(mayWrite))),
          h(
            "div",
            null,
            you !== null && panel("invite", invitation(visit)),
            panel("options", [optionsPanel(visit), fairDice(visit)]),
          ),
        )
      : h("main", { class: "page-narrow" }, tablePanel());
    return [pageHeader(), main, pageFooter()];
  };
}
