// What only a league's organiser can do.

import { confirmed, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button, checkbox, form, PendingValue } from "../lib/forms.js";
import { t } from "./words.js";

/** @import {Following} from "./following.js" */

/** @type {PendingValue<boolean>} */
const pendingHold = new PendingValue();

/** @param {Following} league */
export function organiserPanel(league) {
  const { view, roundToOpen: round } = league;
  if (!league.organises || view.status === "finished") return null;
  const inStandings = new Set(view.standings.map(({ player }) => player));
  const outside = view.members.filter(
    ({ player, status }) => status === "waiting" || !inStandings.has(player),
  );
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("youOrganise")),
    round &&
      button(t("openRound", { round }), () => league.send({ type: "open_round", round }), {
        class: "primary large",
        icon: "play",
      }),
    outside.map(({ player, status }) =>
      h(
        "p",
        { key: player, class: ["row", status === "waiting" ? "notice" : "soft"] },
        h("span", { class: "grows" }, t.nodes(`is.${status}`, { name: league.nameNode(player) })),
        button(t("admit"), () => league.send({ type: "admit", player }), { class: "small" }),
        status === "waiting" &&
          button(t("refuse"), () => league.send({ type: "drop", player }), {
            class: "small quiet",
          }),
      ),
    ),
    checkbox(t("hold"), pendingHold.or(view.hold_rounds), (hold) =>
      pendingHold.showUntil(hold, league.send({ type: "hold_rounds", hold }), league.redraw),
    ),
  );
}

/**
 * @param {Following} league
 * @param {string} player
 */
export function openMember(league, player) {
  openDialog(
    () => league.nameOf(player),
    (dialog) => {
      const choice = (/** @type {"admit" | "drop" | "pass_role"} */ type) => [
        h("p", { class: "soft" }, t(`${type}.about`)),
        type === "drop" && league.view.options.rated && h("p", { class: "soft" }, t("drop.rated")),
        button(t(type), () => {
          dialog.close();
          league.send({ type, player });
        }),
      ];
      return h(
        "div",
        { class: "stack member-choices" },
        choice(league.member(player)?.status === "dropped" ? "admit" : "drop"),
        player !== league.view.organiser && choice("pass_role"),
      );
    },
  );
}

/**
 * @param {Following} league
 * @param {string} room
 */
export async function endGame(league, room) {
  const question = { title: t("endGame"), text: t("endGame.about"), yes: t("endGame") };
  if (await confirmed(question)) league.send({ type: "end_game", room });
}

/**
 * @param {Following} league
 * @param {import("../net/schema.js").LeagueTable} table
 */
export function openCorrection(league, { room, players, result }) {
  const places = [...(result?.places ?? [])];
  const fields = () =>
    players.map((player, seat) => {
      const onchange = (/** @type {any} */ event) => {
        places[seat] = Number(event.target.value);
      };
      const options = players.map((_, i) => h("option", { value: i + 1 }, t(`place.${i + 1}`)));
      const select = h("select", { value: places[seat], onchange }, options);
      return h("label", { class: "league-option" }, league.nameNode(player), select);
    });
  openDialog(
    () => t("correct"),
    (dialog) => {
      const save = () => {
        dialog.close();
        league.send({ type: "correct", room, places });
      };
      const about = h("p", { class: "soft" }, t("correct.about"));
      return form(save, "stack", fields(), about, h("button", { class: "primary" }, t("save")));
    },
  );
}
