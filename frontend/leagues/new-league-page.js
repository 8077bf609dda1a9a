// The page on which a league is made.

import { h, render } from "../lib/dom.js";
import { duration } from "../lib/durations.js";
import { checkbox, form, segments } from "../lib/forms.js";
import { pageFooter, pageHeader } from "../lib/header.js";
import { loadTexts, onLanguage } from "../lib/i18n.js";
import { moduleChoices, moduleText } from "../lib/module-choices.js";
import { nameField } from "../lib/name-field.js";
import { insist, randomKey } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { ensurePlayer, whoAmI } from "../player/me.js";
import { fetchLeagues, leagueList } from "./my-leagues.js";
import { t } from "./words.js";

await loadTexts();

const ROUNDS = Array.from({ length: 20 }, (_, index) => index + 1);
const MOVE_TIMES = { live: [0, 60, 120, 300, 900], slow: [0, 43_200, 86_400, 259_200, 604_800] };

const chosen = { name: "", rounds: 3, table_size: 4, hold_rounds: false };
const options = {
  pace: /** @type {"live" | "slow"} */ ("live"),
  move_time: 0,
  rated: false,
  bonus: false,
  open_scores: false,
  modules: /** @type {import("../lib/module-choices.js").Module[]} */ ([]),
};
let key = randomKey();
let ownName = "";
let error = "";
/** Undefined until it is known. @type {import("../player/me.js").Me | null | undefined} */
let me;
/** @type {import("../net/schema.js").LeagueSummary[]} */
let mine = [];

/**
 * @template {object} Values
 * @param {Values} values
 * @param {Partial<Values>} changes
 */
function set(values, changes) {
  Object.assign(values, changes);
  draw();
}

/**
 * @param {string} label
 * @param {number[]} values
 * @param {number} value
 * @param {(value: number) => unknown} change
 * @param {(value: number) => string} wording
 */
function menu(label, values, value, change, wording = String) {
  const onchange = (/** @type {any} */ event) => change(Number(event.target.value));
  const items = values.map((each) => h("option", { value: each }, wording(each)));
  return h("label", { class: "league-option" }, label, h("select", { value, onchange }, items));
}

async function create() {
  try {
    me = await ensurePlayer(ownName);
    const name = chosen.name.trim() || t("defaultName", { name: me.name });
    const body = {
      ...chosen,
      name,
      key,
      options: { ...options, move_time: options.move_time || null },
    };
    const { league } = await insist("POST", "/api/leagues", { token: me.token, body });
    location.assign(`/l/${league}`);
  } catch (refusal) {
    error = explain(refusal);
    draw();
  }
}

function moreOptions() {
  return h(
    "details",
    null,
    h("summary", null, t("moreOptions")),
    checkbox(t("bonus"), options.bonus, (bonus) => set(options, { bonus })),
    checkbox(moduleText("open_scores"), options.open_scores, (on) =>
      set(options, { open_scores: on }),
    ),
    moduleChoices(options.modules, (modules) => set(options, { modules })),
  );
}

function draw() {
  document.title = `${t("newLeague")} · Troyes`;
  const sizes = [2, 3, 4].map((value) => ({ value, label: value }));
  const paces = /** @type {const} */ (["live", "slow"]).map((value) => ({
    value,
    label: t(value),
  }));
  const oninput = (/** @type {any} */ event) => set(chosen, { name: event.target.value });
  const times = MOVE_TIMES[options.pace];
  const fields = form(
    create,
    "panel illuminated stack",
    h("h1", null, t("newLeague")),
    h("p", null, t("about")),
    me === null && nameField({ value: ownName, change: (name) => (ownName = name) }),
    h(
      "label",
      { class: "field" },
      t("leagueName"),
      h("input", { dir: "auto", maxlength: 60, value: chosen.name, oninput }),
    ),
    menu(t("rounds"), ROUNDS, chosen.rounds, (rounds) => set(chosen, { rounds })),
    segments(t("tableSize"), sizes, chosen.table_size, (table_size) => set(chosen, { table_size })),
    segments(t("pace"), paces, options.pace, (pace) =>
      set(options, { pace, move_time: MOVE_TIMES[pace][times.indexOf(options.move_time)] }),
    ),
    menu(
      t("moveTime"),
      times,
      options.move_time,
      (move_time) => set(options, { move_time }),
      (time) => (time ? duration(time) : t("noLimit")),
    ),
    h(
      "div",
      null,
      checkbox(t("hold"), chosen.hold_rounds, (hold_rounds) => set(chosen, { hold_rounds })),
      checkbox(t("ratedGames"), options.rated, (rated) =>
        set(options, { rated, move_time: options.move_time || (rated ? times[2] : 0) }),
      ),
      moreOptions(),
    ),
    error && h("p", { class: "notice bad", role: "alert" }, error),
    h("button", { class: "primary large" }, t("create")),
  );
  const main = h("main", { class: "page-narrow stack new-league" }, leagueList(mine), fields);
  render(document.body, [pageHeader(), main, pageFooter()]);
}

async function load() {
  try {
    me = await whoAmI();
    mine = me ? await fetchLeagues(me) : [];
  } catch (refusal) {
    me ??= null;
    error = explain(refusal);
  }
  draw();
}

// Also after Back, when the same choices must make another league.
addEventListener("pageshow", ({ persisted }) => {
  key = persisted ? randomKey() : key;
  if (persisted) load();
});
onLanguage(draw);
draw();
load();
