// What the end of the round and of the game will count: characters, wages, the cathedral.

import { emblem } from "../art/scenes.js";
import { counted } from "../cards/gist.js";
import { cardLine, cardName } from "../cards/words.js";
import { h } from "../lib/dom.js";
import { listOf } from "../lib/i18n.js";
import { fetched } from "../lib/lazy.js";
import { tipSwitch } from "./move/tips.js";
import { amount, t } from "./words.js";

/** @import {View} from "../types.js" */
/** @import {Scene} from "./table.js" */

/** @param {View} view */
const wagesToCome = (view) => view.status === "playing" && view.another_round;

/** @type {typeof import("./standings/standings.js") | null} */
let standings = null;
/** @type {Promise<unknown> | null} */
let fetching = null;

async function fetchStandings() {
  standings = await fetched(import("./standings/standings.js"));
}

/** @param {Scene} scene */
export function goals(scene) {
  const { view } = scene;
  if (!standings) {
    fetching ??= fetchStandings();
    fetching.then(() => standings && scene.redraw());
  }
  const you = view.you === null ? null : view.players[view.you];
  const lacking = you?.lacking_levels.map((level) => "I".repeat(level)) ?? [];
  return h(
    "div",
    { class: "goals" },
    standings?.whoIsWinning(scene),
    you &&
      wagesToCome(view) &&
      h("p", null, t.nodes("goals.wages", { wages: amount("deniers", you.wages) })),
    you && h("p", null, t("goals.levels", { n: lacking.length, levels: listOf(lacking) })),
    you && tipSwitch(scene),
    h("p", { class: "soft keys" }, t("keys")),
  );
}

/** What your characters count, at a glance, for the top bar. @param {Scene} scene @param {() => void} open */
export function ambitions({ view }, open) {
  const you = view.you === null ? null : view.players[view.you];
  if (!you) return null;
  const ids = view.solo ? view.pile.slice(0, 1) : [...(you.characters ?? []), ...view.pile];
  return h(
    "button",
    { type: "button", class: "bare ambitions", "data-open": "goals", onclick: open },
    ids.length > 0 && h("span", { class: "soft" }, t("ambitions", { n: ids.length })),
    ids.map((id) => {
      const next = view.thresholds[id].find((threshold) => threshold > you.progress[id]);
      const progress = [you.progress[id], next].filter((n) => n !== undefined).join(" / ");
      return h(
        "span",
        { title: cardName(id) },
        emblem(id),
        cardLine(id, view),
        h("b", { "data-lead": t("goal"), "data-unit": ids.length === 1 && counted(id) }, progress),
      );
    }),
    wagesToCome(view) &&
      h("span", null, t("nextWages"), h("b", null, amount("deniers", you.wages))),
  );
}
