// The one line that says who must do what.

import { cardName } from "../../cards/words.js";
import { listOf } from "../../lib/i18n.js";
import { blackDice, nameOf, t, who } from "../words.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Scene} from "../table.js" */

/** @param {Scene} scene @returns {Child} */
export function prompt({ view, draft }) {
  if (view.status === "finished" || view.turn === null) return verdict(view);
  const params = {
    who: who(view, view.turn),
    die: blackDice(view.black_dice.slice(0, 1)),
    card: view.volley && cardName(view.volley.activity),
    n: view.volley?.cubes,
    left: view.volley?.left,
  };
  if (!draft.active) return t.nodes(`waiting.${view.phase}`, params);
  if (view.phase === "aim" && params.left !== 1) {
    return [t.nodes("prompt.aim", params), " ", t("prompt.aimsLeft", params)];
  }
  if (draft.picks.target && draft.offer?.move) return t("prompt.confirm");
  if (draft.target === "reroll" || draft.target === "flip") return t(`prompt.${draft.target}`);
  if (view.phase === "placement")
    return t("prompt.placement", { n: view.players[view.turn].supply });
  if (view.phase !== "action") {
    return t.nodes(draft.target === "concede" ? "prompt.concede" : `prompt.${view.phase}`, params);
  }
  const hasDice = view.dice.some(({ owner }) => owner === view.turn);
  if (!hasDice && draft.advice?.means?.includes("buy") === false) return t("prompt.onlyPass");
  if (draft.dice.length === 0 || draft.advice?.refusal) return t("prompt.action");
  const offers = Object.values(draft.advice?.offers ?? {});
  const usable =
    draft.asking || offers.some(({ facts }) => facts?.some(({ type }) => type === "acted"));
  return t(usable ? "prompt.place" : "prompt.nowhere");
}

/** Who has won. @param {import("../../types.js").View} view */
export function verdict(view) {
  const { winners = [], lines = [] } = view.result ?? {};
  if (lines.length + winners.length === 0 && !(view.solo && view.resigned?.length)) {
    return t("verdict.abandoned");
  }
  if (view.solo && !winners.includes(0)) return t("verdict.king");
  if (winners.length === 1 && winners[0] === view.you) return t("verdict.you");
  const names = listOf(winners.map((owner) => nameOf(view, owner)));
  return t("verdict.winners", { n: winners.length, names });
}
