// What a league means for whoever looks at it: joining, their table, or what they wait for.

import { confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button, form } from "../lib/forms.js";
import { listOf } from "../lib/i18n.js";
import { nameField } from "../lib/name-field.js";
import { explain } from "../net/refusals.js";
import { pushSwitch } from "../player/push.js";
import { t } from "./words.js";

/** @import {Following} from "./following.js" */

const typed = { name: "", error: "" };

/** @param {Following} league */
export function ownPart(league) {
  const { view, me, myTable } = league;
  const status = league.member(me?.player)?.status;
  const panel = (/** @type {import("../lib/dom.js").Child[]} */ ...children) =>
    h("section", { class: "panel illuminated stack own-part", "aria-live": "polite" }, children);
  if (view.status === "finished") {
    const winners = view.standings.filter(({ rank }) => rank === 1);
    const names = listOf(winners.map(({ player }) => league.nameOf(player)));
    return panel(h("h2", null, t("winners", { names, count: winners.length })));
  }
  if (!status || status === "dropped") return panel(joinForm(league, status === "dropped"));
  return panel(
    myTable
      ? h("a", { class: "button primary large", href: `/r/${myTable.room}` }, t("toTable"))
      : h("p", null, t(status === "waiting" ? "toBeAdmitted" : awaited(league))),
    h(
      "div",
      { class: "row" },
      pushSwitch(league.redraw),
      button(t("leave"), () => leave(league), { class: "small quiet" }),
    ),
  );
}

/** @param {Following} league */
function awaited({ view, me, roundToOpen }) {
  if (roundToOpen) return roundToOpen === 1 ? "awaitStart" : "awaitOrganiser";
  return view.rounds.at(-1)?.bye === me?.player ? "awaitBye" : "awaitOthers";
}

/**
 * @param {Following} league
 * @param {boolean} wasDropped
 */
function joinForm(league, wasDropped) {
  const { view, me, organises } = league;
  async function join() {
    try {
      typed.error = "";
      await league.join(typed.name);
    } catch (error) {
      typed.error = explain(error);
      league.redraw();
    }
  }
  const change = (/** @type {string} */ name) => Object.assign(typed, { name });
  const isLate = view.status === "playing" || wasDropped;
  const organiser = h("bdi", { translate: "no" }, view.organiser_name ?? t("deleted"));
  const about = wasDropped ? "out" : isLate ? "late" : "invited";
  return form(
    join,
    "stack",
    h("p", null, organises ? t("needNotPlay") : t.nodes(about, { organiser })),
    me
      ? typed.error && h("p", { class: "notice bad", role: "alert" }, typed.error)
      : nameField({ value: typed.name, change, error: typed.error }),
    h(
      "button",
      { class: !organises && "primary large" },
      t(organises ? "playToo" : isLate ? "askToJoin" : "join"),
    ),
  );
}

/** @param {Following} league */
async function leave(league) {
  const resign = Boolean(league.myTable);
  const text = t(resign ? "leaveResigns" : "leaveText");
  const question = { title: t("leave"), text, yes: t("leave") };
  if (await confirmed(question)) league.send({ type: "leave", resign });
}
