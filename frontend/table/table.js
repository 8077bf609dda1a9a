// The table: it draws a session's view, and turns pointing into moves. It knows no rule.

import { h, render } from "../lib/dom.js";
import { language, onLanguage } from "../lib/i18n.js";
import { fetched } from "../lib/lazy.js";
import { bar, jumps, tabs } from "./bar.js";
import { motionWanted, prepareMotion } from "./board/motion.js";
import { square } from "./board/square.js";
import { town } from "./board/town.js";
import { goals } from "./goals.js";
import { focusFirst, focusStart, onKey } from "./keys.js";
import { isAction, lineContent, log, opening } from "./log/log.js";
import { lastMoves, linesOf, storyOf } from "./log/story.js";
import { actionPanel } from "./move/action-panel.js";
import { MoveDraft } from "./move/draft.js";
import { prompt } from "./move/prompt.js";
import { retireTips } from "./move/tips.js";
import { seats } from "./seats.js";
import { spoken, t } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Die, LogEntry, Move, Owner, Session, View} from "../types.js" */
/** @import {Chapter} from "./log/story.js" */
/**
 * What the page around the table adds to it.
 * @typedef {object} Slots
 * @property {() => Child} [menu] at the end of the top bar
 * @property {() => Child} [prompt] beside the prompt
 * @property {(seat: number) => Child} [seat] beside a player's name
 * @property {() => Child} [chat] a tab beside the log
 * @property {() => Child} [chatBadge] on that tab
 * @property {() => Child} [final] under the final count
 */
/**
 * What each part of the table is drawn from.
 * @typedef {object} Scene
 * @property {View} view
 * @property {MoveDraft} draft
 * @property {Chapter[]} story
 * @property {string} wording changes with the language, the reader, or a side's name or colour
 * @property {Map<string, Owner[]>} marks where each rival moved last
 * @property {{tab: string, boardAtEnd: boolean}} ui
 * @property {(die: Die) => void} pick
 * @property {(target: string) => void} point
 * @property {() => void} confirm
 * @property {() => void} turnOver from the final count to the board, or back
 * @property {() => void} redraw
 */

/** More moves than this at once are a catching up, which is not worth watching. */
const MOST_ANIMATED = 4;
/** The same limit as in phone.css. */
const NARROW = "(width < 1000px)";

/** @param {HTMLElement} root @param {Session} session @param {Slots} [slots] */
export function mountTable(root, session, slots = {}) {
  const table = new Table(root, session, slots);
  return {
    redraw: table.redraw,
    /** Lays a move out as a preview. @param {Move} move */
    showMove: (move) => table.showMove(move),
    destroy: () => table.destroy(),
  };
}

class Table {
  ui = { tab: "log", boardAtEnd: false };
  /** @type {Chapter[]} */
  #story = [];
  /** @type {Set<number>} */
  #unfolded = new Set();
  #openingClosedIn = 0;
  #announcement = "";
  #byKeyboard = false;
  #narrow = matchMedia(NARROW);
  /** @type {typeof import("./final/final.js") | null} */
  #final = null;
  #gone = new AbortController();

  /** @param {HTMLElement} root @param {Session} session @param {Slots} slots */
  constructor(root, session, slots) {
    this.root = root;
    this.session = session;
    this.slots = slots;
    this.draft = new MoveDraft(session, this.redraw);
    const { signal } = this.#gone;
    for (const stop of [session.subscribe((news) => this.#follow(news)), onLanguage(this.redraw)]) {
      signal.addEventListener("abort", stop);
    }
    this.#narrow.addEventListener("change", this.redraw, { signal });
    this.#follow([]);
  }

  destroy() {
    this.#gone.abort();
    this.draft.release();
    render(this.root, null);
  }

  /** @param {Move} move */
  async showMove(move) {
    await this.draft.show(move);
    this.#reveal(".chosen", "nearest");
  }

  redraw = () => {
    if (this.#gone.signal.aborted) return;
    const hadFocus = this.root.contains(document.activeElement);
    render(this.root, this.#layout(this.#scene()));
    const lostFocus = hadFocus && !document.activeElement?.matches(".table :not(:disabled)");
    // Also after a click on a button that then went, or Escape would no longer reach the table.
    const nowhere = document.activeElement === document.body;
    if (lostFocus && (this.#byKeyboard || nowhere)) focusFirst(this.root, [".prompt"]);
  };

  /** @param {LogEntry[]} news */
  #follow(news) {
    const { view } = this.session;
    const facts = news.flatMap((entry) => entry.facts);
    const animate = prepareMotion(this.root, news.length > MOST_ANIMATED ? [] : facts);
    this.#story = storyOf(this.session.log);
    const moved = this.draft.follow();
    if (news.length > 0) {
      const lines = news.flatMap((entry) => linesOf(entry)).map((line) => lineContent(view, line));
      this.#announcement = [...lines, prompt(this.#scene())].map(spoken).join(" ");
    }
    // Fetched before it is needed, since the last move may be the last thing that the network carries.
    if (!this.#final && (view.round === view.rounds || view.status === "finished")) {
      fetched(import("./final/final.js")).then((module) => {
        this.#final = module;
        this.redraw();
      });
    }
    this.redraw();
    animate();
    if (facts.some(({ type }) => type === "round_began" || type === "game_ended")) {
      this.#scrollToTop();
    }
    if (moved && this.draft.active)
      Promise.resolve(this.draft.asking).then(() => this.#beginTurn());
  }

  #scrollToTop() {
    this.root.querySelector(".board")?.scrollTo(0, 0);
  }

  #beginTurn() {
    if (this.session.view.phase === "aim") this.#reveal('[data-part="events"]', "start");
    if (this.#byKeyboard && document.activeElement?.matches(".prompt, .action-panel .primary")) {
      focusStart(this.root);
    }
  }

  /** @returns {Scene} */
  #scene() {
    const { view } = this.session;
    const { draft, ui, redraw } = this;
    const story = this.#story;
    const closeOpening = () => {
      // A place that was left as drawn calls this with a later view.
      const { phase, round } = this.session.view;
      if (phase === "action" && draft.active) this.#openingClosedIn = round;
    };
    return {
      view,
      draft,
      story,
      ui,
      redraw,
      wording: JSON.stringify([language(), view.you, view.players.map((p) => [p.name, p.colour])]),
      marks: lastMoves(story[story.length - 1], view.you),
      pick: (die) => {
        const first = view.phase === "action" && draft.dice.length === 0 && !draft.target;
        closeOpening();
        draft.toggleDie(die.id);
        if (view.phase !== "action") return;
        Promise.resolve(draft.asking).then(() => this.#revealLit(die.colour, first));
      },
      point: (target) => {
        closeOpening();
        draft.toggleTarget(target);
        // The action panel grows with the advice, and may come to cover the place.
        Promise.resolve(draft.asking).then(() => this.#reveal(".chosen", "nearest"));
        if (this.#byKeyboard && draft.target) focusFirst(this.root, ['[data-do="confirm"]']);
      },
      confirm: () => {
        if (draft.offer?.move) retireTips();
        draft.confirm();
      },
      turnOver: () => {
        ui.boardAtEnd = !ui.boardAtEnd;
        redraw();
        this.#scrollToTop();
      },
    };
  }

  /**
   * On a phone, turns to the dice's own quarter, or to wherever they light something up.
   * @param {string} colour
   * @param {boolean} afresh whether to turn even if a lit place is in sight
   */
  #revealLit(colour, afresh) {
    if (!this.#narrow.matches || this.draft.target) return;
    const sight = this.root.querySelector(".board")?.getBoundingClientRect() ?? new DOMRect();
    const inSight = [...this.root.querySelectorAll(".place.lit")].some((place) => {
      const { top, bottom } = place.getBoundingClientRect();
      return top >= sight.top && bottom <= sight.bottom;
    });
    if (inSight && !afresh) return;
    const own = `[data-part="${colour}"] .place.lit`;
    this.#reveal(this.root.querySelector(own) ? own : ".place.lit", "start");
  }

  /** On a phone, scrolls the board to something. @param {string} selector @param {"start" | "nearest"} block */
  #reveal(selector, block) {
    if (!this.#narrow.matches) return;
    const behavior = motionWanted() ? "smooth" : "instant";
    this.root.querySelector(selector)?.scrollIntoView({ block, behavior });
  }

  /** @param {Scene} scene */
  #layout(scene) {
    const { view, draft, ui } = scene;
    const { slots, session } = this;
    const counting = view.status === "finished" && !ui.boardAtEnd;
    const dawn = this.#opening(scene);
    const narrow = this.#narrow.matches;
    /** @type {Record<string, () => Child>} */
    const panels = {
      log: () => (!narrow && dawn) || log(scene, this.#unfolded),
      goals: () => goals(scene),
    };
    if (slots.chat) panels.chat = slots.chat;
    /** @param {string} part */
    const jump = (part) => this.#reveal(`[data-part="${part}"]`, "start");
    return h(
      "div",
      {
        class: ["table", { counting }],
        "data-status": view.status,
        "data-phase": view.phase,
        "data-mine": String(draft.active),
        "data-busy": String(Boolean(draft.asking || draft.sending)),
        "data-seq": session.log.at(-1)?.seq ?? 0,
        onpointerdown: () => {
          this.#byKeyboard = false;
        },
        onkeydown: (/** @type {KeyboardEvent} */ event) => {
          this.#byKeyboard = true;
          onKey(event, this.root, () => draft.clear());
        },
      },
      bar(scene, slots.menu?.()),
      h(
        "main",
        { class: "table-main" },
        !counting && jumps(scene, jump, slots.chatBadge?.()),
        !counting && square(scene),
        h(
          "div",
          { class: "board" },
          narrow && dawn,
          counting ? this.#final?.finalCount(view, session.log, slots.final?.()) : town(scene),
          h(
            "section",
            { class: "side", "data-part": "players", "aria-label": t("side") },
            seats(scene, slots.seat),
            tabs(scene, panels, slots.chatBadge?.()),
          ),
        ),
        actionPanel(scene, slots.prompt?.()),
        h("p", { class: "visually-hidden announcer", role: "status" }, this.#announcement),
      ),
    );
  }

  /** The round's opening stays until the player acts, or each of the others has. @param {Scene} scene */
  #opening({ view, story, draft }) {
    const chapter = story[story.length - 1];
    const actions = chapter.lines.filter(isAction);
    const over =
      actions.length >= view.players.length + Number(view.solo) ||
      actions.some(({ owner }) => owner === view.you);
    if (over || chapter.round === 0 || this.#openingClosedIn === view.round) return null;
    if (view.status === "finished") return null;
    // On a phone it hides the board, and whoever has faced a black die has had it before him.
    const read = chapter.lines.some(
      ({ deed, owner }) => deed.type === "defended" && owner === view.you,
    );
    if (read && view.phase === "action" && draft.active && this.#narrow.matches) return null;
    return opening(view, chapter, () => {
      this.#openingClosedIn = view.round;
      this.redraw();
    });
  }
}
