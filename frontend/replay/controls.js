// The bar under a replayed table: by move, by round, by the slider, by itself, or by the keyboard.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {ReplaySession} from "./session.js" */

const PLAYING_PACE_MS = 1400;
const OWN_KEYS = "dialog, [role=tablist], .table[data-mine=true]";

export class Controls {
  #timer = 0;

  /** @param {ReplaySession} session @param {() => void} redraw */
  constructor(session, redraw) {
    this.session = session;
    this.redraw = redraw;
  }

  /** @param {number} position */
  goTo(position) {
    this.pause();
    this.session.goTo(position);
  }

  pause() {
    if (!this.#timer) return;
    clearInterval(this.#timer);
    this.#timer = 0;
    this.redraw();
  }

  #play() {
    const { session } = this;
    const step = () => {
      session.goTo(session.position + 1);
      if (session.position === session.last) this.pause();
    };
    this.#timer = setInterval(step, PLAYING_PACE_MS);
    if (session.position === session.last) session.goTo(0);
    else step();
    this.redraw();
  }

  /** @param {KeyboardEvent} event */
  onKey = (event) => {
    const { altKey, ctrlKey, metaKey, shiftKey, defaultPrevented, key } = event;
    if (altKey || ctrlKey || metaKey || defaultPrevented) return;
    if (/** @type {Element} */ (event.target).closest(OWN_KEYS)) return;
    const { position, last, previousRound, nextRound } = this.session;
    const wanted = {
      ArrowLeft: shiftKey ? previousRound : position - 1,
      ArrowRight: shiftKey ? nextRound : position + 1,
      Home: 0,
      End: last,
    }[key];
    if (wanted === undefined) return;
    event.preventDefault();
    this.goTo(wanted);
  };

  /** @param {Child} extra at the end of the bar @param {Child} chart in place of the slider's track */
  draw(extra, chart) {
    const { position, last, previousRound, nextRound } = this.session;
    const playing = this.#timer !== 0;
    const toggle = playing ? "pause" : "play";
    return [
      h(
        "div",
        { class: "replay-steps" },
        this.#step("first", "previousRound", previousRound, "Shift+ArrowLeft"),
        this.#step("previous", "previousMove", Math.max(0, position - 1), "ArrowLeft"),
        control(toggle, toggle, () => (playing ? this.pause() : this.#play()), {
          class: "icon-only primary",
        }),
        this.#step("next", "nextMove", Math.min(last, position + 1), "ArrowRight"),
        this.#step("last", "nextRound", nextRound, "Shift+ArrowRight"),
      ),
      this.#slider(chart),
      h("p", { class: "replay-position" }, t("position", { position, last })),
      h("div", { class: "replay-extra" }, extra),
    ];
  }

  /** @param {string} picture @param {string} name @param {number} position @param {string} keys */
  #step(picture, name, position, keys) {
    return control(picture, name, () => this.goTo(position), {
      // Not `disabled`, which would drop the keyboard's focus.
      "aria-disabled": position === this.session.position,
      "aria-keyshortcuts": keys,
      title: `${t(name)} (${t(`keys.${name}`)})`,
    });
  }

  /** @param {Child} chart */
  #slider(chart) {
    const { position, last, roundStarts, view } = this.session;
    const marks = roundStarts
      .slice(1)
      .map((start, index) => h("span", { style: { "--at": start / last } }, index + 1));
    return h(
      "div",
      { class: "replay-slider", style: { "--done": last && position / last } },
      chart || h("div", { class: "replay-rounds", "aria-hidden": "true" }, marks),
      h("input", {
        key: "slider",
        type: "range",
        min: 0,
        max: last,
        value: String(position),
        "aria-label": t("slider"),
        "aria-valuetext": t(view.round ? "sliderInRound" : "sliderInSetUp", {
          position,
          round: view.round,
        }),
        oninput: (/** @type {any} */ event) => this.goTo(event.target.valueAsNumber),
      }),
    );
  }
}

/**
 * Every click counts here, also the second of a quick pair.
 * @param {string} picture @param {string} name @param {() => void} onclick @param {object} [props]
 */
function control(picture, name, onclick, props) {
  const label = { "aria-label": t(name), title: t(name) };
  return h(
    "button",
    { type: "button", class: "icon-only", onclick, ...label, ...props },
    icon(picture),
  );
}
