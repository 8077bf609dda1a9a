// What the end of the round and of the game will count: characters, wages, the cathedral.

import { emblem } from "../art/scenes.js";
import { cardLine, cardName } from "../cards/words.js";
import { h } from "../lib/dom.js";
import { listOf } from "../lib/i18n.js";
import { tipSwitch } from "./move/tips.js";
import { amount, NEUTRAL, sideOf, t, who } from "./words.js";

/** @import {View} from "../types.js" */
/** @import {Scene} from "./table.js" */

/** @param {View} view */
const wagesToCome = (view) => view.status === "playing" && view.round < view.rounds;

/** @param {Scene} scene */
export function goals(scene) {
  const { view } = scene;
  const you = view.you === null ? null : view.players[view.you];
  const yours = you?.characters ?? [];
  const others = view.solo
    ? view.pile
    : Object.keys(view.thresholds).filter((id) => !yours.includes(id));
  const lacking = you?.lacking_levels.map((level) => "I".repeat(level)) ?? [];
  /** @param {string} title @param {string[]} ids */
  const characters = (title, ids) =>
    ids.length > 0 && [
      h("h2", null, t(title, { n: ids.length })),
      h(
        "ul",
        { class: "characters" },
        ids.map((id) => character(view, id)),
      ),
    ];
  return h(
    "div",
    { class: "goals" },
    characters("goals.yours", yours),
    you &&
      wagesToCome(view) &&
      h("p", null, t.nodes("goals.wages", { wages: amount("deniers", you.wages) })),
    you && h("p", null, t("goals.levels", { n: lacking.length, levels: listOf(lacking) })),
    characters(view.solo ? "goals.pile" : you ? "goals.others" : "goals.all", others),
    h("p", { class: "soft" }, t(view.solo ? "goals.pileNote" : "goals.note")),
    you && tipSwitch(scene),
    h("p", { class: "soft keys" }, t("keys")),
  );
}

/** @param {View} view @param {string} id */
function character(view, id) {
  const count = view.you === null ? null : sideOf(view, view.you).progress[id];
  const thresholds = view.thresholds[id];
  const reached = thresholds.findLastIndex((threshold) => (count ?? 0) >= threshold);
  return h(
    "li",
    { key: id, class: "character", "data-character": id },
    emblem(id),
    h("p", null, h("b", null, cardName(id)), " · ", h("span", { class: "soft" }, cardLine(id))),
    h(
      "p",
      { class: "steps" },
      count !== null && h("b", { class: "progress" }, t("goals.count", { n: count })),
      thresholds.map((threshold, step) =>
        h(
          "span",
          { class: "step", "aria-current": step === reached ? "step" : null },
          `${threshold}+ → `,
          h("b", null, amount("vp", view.character_vp[step])),
        ),
      ),
      view.solo && who(view, NEUTRAL, String(view.neutral.progress[id] ?? 0)),
    ),
  );
}

/** What your characters count, at a glance, for the top bar. @param {Scene} scene @param {() => void} open */
export function ambitions({ view }, open) {
  const you = view.you === null ? null : view.players[view.you];
  if (!you) return null;
  const ids = view.solo ? view.pile.slice(0, 1) : [...(you.characters ?? []), ...view.pile];
  return h(
    "button",
    { type: "button", class: "bare ambitions", onclick: open },
    ids.length > 0 && h("span", { class: "soft" }, t("ambitions", { n: ids.length })),
    ids.map((id) => {
      const next = view.thresholds[id].find((threshold) => threshold > you.progress[id]);
      const progress = [you.progress[id], next].filter((n) => n !== undefined).join(" / ");
      return h("span", { title: cardName(id) }, emblem(id), cardLine(id), h("b", null, progress));
    }),
    wagesToCome(view) &&
      h("span", null, t("nextWages"), h("b", null, amount("deniers", you.wages))),
  );
}
