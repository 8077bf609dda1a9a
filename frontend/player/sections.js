// A page that is a list of sections, each drawn for this browser's player.

import { redrawDialogs, toast } from "../lib/dialog.js";
import { h, render } from "../lib/dom.js";
import { pageFooter, pageHeader } from "../lib/header.js";
import { onLanguage, translator } from "../lib/i18n.js";
import { explain } from "../net/refusals.js";
import { arrive } from "./arrival.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Me} from "./me.js" */
/** @typedef {{me: Me, redraw: () => void}} PlayerPage */
/**
 * It is called once, and gives the function that draws the section.
 * @template [Page=PlayerPage]
 * @typedef {(page: Page) => () => Child} Section
 */

const t = translator("site");
const RETRY_MS = 5000;

/**
 * @param {string} name of the page, as in its address
 * @param {Section[]} sections
 * @param {(redraw: () => void) => () => Child} newcomer what someone who is no player sees
 */
export async function showPlayerPage(name, sections, newcomer) {
  /** @type {(() => Child)[]} */
  let parts = [];
  let isPlayer = false;

  function redraw() {
    document.title = `${t(name)} · Troyes`;
    const other = name === "me" ? "history" : "me";
    const heading = h(
      "div",
      { class: "player-heading" },
      h("h1", null, t(name)),
      isPlayer && h("a", { href: `/${other}` }, t(other)),
    );
    const drawn = parts.map((part) => part());
    const main = h("main", { class: "player-page" }, heading, h("div", { class: name }, drawn));
    render(document.body, [pageHeader(), main, pageFooter()]);
    redrawDialogs();
  }

  onLanguage(redraw);
  // The back button must not show a player who has signed out since.
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  redraw();
  const me = await untilAnswered(arrive);
  isPlayer = me !== null;
  const page = me && { me, redraw };
  parts = page ? sections.map((section) => section(page)) : [newcomer(redraw)];
  redraw();
}

/**
 * For what a page cannot do without. It says why it waits.
 * @template Answer
 * @param {() => Promise<Answer>} ask
 * @returns {Promise<Answer>}
 */
export async function untilAnswered(ask) {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      toast(explain(error), "bad");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/**
 * @param {string} name its class
 * @param {string} title
 * @param {...Child} children
 */
export const panel = (name, title, ...children) =>
  h("section", { class: ["panel", name], key: name }, h("h2", null, title), children);

/**
 * An action that shows a refusal, and ignores a second press while it runs.
 * @template {unknown[]} Inputs
 * @param {(...inputs: Inputs) => Promise<unknown>} action
 */
export function oneAtATime(action) {
  let busy = false;
  return async (/** @type {Inputs} */ ...inputs) => {
    if (busy) return;
    busy = true;
    try {
      await action(...inputs);
    } catch (error) {
      toast(explain(error), "bad");
    } finally {
      busy = false;
    }
  };
}
