// Rings around what the guide speaks of, and an arrow at what to tap next. They lie over the table
// and take no taps.

import { h, render } from "../lib/dom.js";

/** @import {Move} from "../types.js" */

/** @type {Record<string, number>} */
const OWNERS = { A: 0, B: 1, N: -1 };
const COUNTERS = ["deniers", "influence", "vp", "supply"];
/** @type {Record<string, string>} */
const PARTS = { black_dice: ".raiders > *", characters: ".ambitions > [title]" };

/** @param {string} point as a lesson's file writes it */
export function selectorOf(point) {
  const [kind, owner] = point.split(":");
  if (kind === "district") return `[data-district="${OWNERS[owner]}"]`;
  if (COUNTERS.includes(kind)) return `[data-seat="${OWNERS[owner]}"] [data-counter="${kind}"]`;
  return PARTS[point] ?? `[data-place="${point}"]`;
}

/**
 * What to tap next on the way to a move, from what is pressed on the table.
 * @param {Element} root
 * @param {{move: Move, target: string}} task
 * @param {Move | undefined} inHand
 */
export function nextTaps(root, { move, target }, inHand) {
  const wanted = (move.dice ?? (move.die === undefined ? [] : [move.die])).map(String);
  const pressed = root.querySelectorAll('[data-die][aria-pressed="true"]');
  const held = [...pressed].map((die) => die.getAttribute("data-die") ?? "");
  const missing = wanted.filter((id) => !held.includes(id));
  const dice = missing.length > 0 ? missing : held.filter((id) => !wanted.includes(id));
  if (dice.length > 0) return dice.map((id) => `[data-die="${id}"]`);
  // Any space of the right building will do.
  const isPlaced = move.type === "settle" && inHand?.building === move.building;
  const steps = [
    move.cube && `[data-cube="${move.cube}"][aria-pressed="false"]`,
    !isPlaced && `[data-target="${target}"]:not([aria-pressed="true"])`,
    inHand?.type === move.type ? '[data-do="confirm"]' : '[data-do="cancel"]',
  ];
  return steps.filter((step) => step && root.querySelector(step)).slice(0, 1);
}

export class Pointer {
  layer = Object.assign(document.createElement("div"), { className: "pointers" });

  #root;
  #aim;
  #aimed = "";
  #frame = 0;
  #gone = new AbortController();
  #sizes = new ResizeObserver(() => this.update());

  /** @param {Element} root @param {() => {rings: unknown[], taps: unknown[]}} aim gives selectors */
  constructor(root, aim) {
    this.#root = root;
    this.#aim = aim;
    const options = { capture: true, passive: true, signal: this.#gone.signal };
    for (const type of ["scroll", "resize", "animationend"]) {
      addEventListener(type, () => this.update(), options);
    }
  }

  update() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  destroy() {
    cancelAnimationFrame(this.#frame);
    this.#gone.abort();
    this.#sizes.disconnect();
  }

  #draw() {
    const aim = this.#aim();
    const [rings, taps] = [aim.rings, aim.taps].map((selectors) =>
      selectors.flatMap((selector) => [...this.#root.querySelectorAll(String(selector))]),
    );
    const aimed = JSON.stringify(aim);
    if (aimed !== this.#aimed) {
      this.#aimed = aimed;
      this.#sizes.disconnect();
      for (const each of [...rings, ...taps]) this.#sizes.observe(each);
      (taps[0] ?? rings[0])?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    const isCovered = this.#root.querySelector(".sheet-tabs, .sheet-list");
    const marks = [...rings.map((each) => mark(each, false)), ...taps.map((e) => mark(e, true))];
    render(this.layer, !isCovered && marks);
    this.#frame = 0;
  }
}

/** @param {Element} element @param {boolean} tap */
function mark(element, tap) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const style = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
  return width > 0 && h("div", { class: ["pointer", { tap }], style });
}
