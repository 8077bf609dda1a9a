// In a first game, a few words on each kind of decision as it comes up.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { translator } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";

/** @import {Scene} from "../table.js" */

const t = translator("tips");

/** How many decisions a tip stays for, unless it is dismissed. */
const SHOWINGS = 2;

/** @returns {Record<string, number>} */
// Browsers already hold these under the name "hints".
const showings = () => recall("hints.shown", {});
const wanted = () => recall("hints.wanted", true);

/** The tips that suit this moment, the most urgent first. @param {Scene} scene */
function topics({ view, draft }) {
  if (view.phase === "placement") return ["placement", view.solo ? "king" : "character"];
  if (!draft.advice) return [];
  if (view.phase !== "action") return [draft.target === "concede" ? "concede" : view.phase];
  const { cubes, offers, means = [] } = draft.advice;
  if (draft.dice.length > 0) {
    const facts = Object.values(offers).flatMap((offer) => offer.facts ?? []);
    /** @param {string} type */
    const offered = (type) => facts.some((fact) => fact.type === type);
    return [cubes.length > 0 && "cube", offered("acted") && "places", offered("hired") && "hiring"];
  }
  const hasDice = view.dice.some((die) => die.owner === view.you);
  const canBuy = means.includes("buy");
  if (!hasDice && !canBuy) return ["broke"];
  return [
    view.dice.some((die) => die.owner === view.you && die.colour === "purple") && "purple",
    hasDice ? "action" : "pass",
    canBuy && "buying",
    means.includes("reroll") && "influence",
    "events",
    view.players[view.you ?? 0].lacking_levels.length > 0 && "cathedral",
  ];
}

/** @param {Scene} scene */
const topicNow = (scene) =>
  wanted() && topics(scene).find((topic) => topic && (showings()[topic] ?? 0) < SHOWINGS);

/** The tips on screen since the last move. @type {Set<string>} */
const read = new Set();

/** Counts the tips that were shown for the move just made. */
export function retireTips() {
  const counts = showings();
  for (const topic of read) counts[topic] = (counts[topic] ?? 0) + 1;
  if (read.size > 0) remember("hints.shown", counts);
  read.clear();
}

/** @param {Scene} scene */
export function tip(scene) {
  const topic = topicNow(scene);
  if (!topic) return null;
  read.add(topic);
  const dismiss = () => {
    remember("hints.shown", { ...showings(), [topic]: SHOWINGS });
    scene.redraw();
  };
  /** @param {string} key @param {() => void} onclick */
  const link = (key, onclick) =>
    h("button", { type: "button", class: "bare", "data-do": key, onclick }, t(key));
  return h(
    "p",
    { class: "tip", "data-tip": topic },
    icon("hint"),
    t(topic),
    " ",
    link("understood", dismiss),
    " ",
    link("no-tips", () => wantTips(scene, false)),
  );
}

/** @param {Scene} scene @param {boolean} want */
function wantTips(scene, want) {
  remember("hints.wanted", want);
  if (want) remember("hints.shown", null);
  scene.redraw();
}

/** @param {Scene} scene */
export const tipSwitch = (scene) =>
  h(
    "label",
    { class: "check" },
    h("input", {
      type: "checkbox",
      checked: wanted(),
      onchange: () => wantTips(scene, !wanted()),
    }),
    t("switch"),
  );
