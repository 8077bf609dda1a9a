// The table: it draws a session's view, and turns pointing into moves. It knows no rule.

import { closeOnBack } from "../lib/back.js";
import { h, memo, render } from "../lib/dom.js";
import { language, onLanguage } from "../lib/i18n.js";
import { fetched } from "../lib/lazy.js";
import { bar } from "./bar.js";
import { finishMotion, prepareMotion } from "./board/motion.js";
import { isPlace, opened } from "./board/opened.js";
import { playSounds } from "./board/sounds.js";
import { raiders, square } from "./board/square.js";
import { town } from "./board/town.js";
import { focusFirst, focusStart, onKey } from "./keys.js";
import { isAction, lineContent, log, opening } from "./log/log.js";
import { lastMoves, linesOf, storyOf } from "./log/story.js";
import { actionPanel } from "./move/action-panel.js";
import { MoveDraft } from "./move/draft.js";
import { prompt } from "./move/prompt.js";
import { retireTips } from "./move/tips.js";
import { openingButton, openingSheet, side } from "./side.js";
import { holdSteady, letGo } from "./steady.js";
import { spoken } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Die, LogEntry, Move, Origin, Owner, Session, View} from "../types.js" */
/** @import {Chapter} from "./log/story.js" */
/**
 * What the page around the table adds to it.
 * @typedef {object} Slots
 * @property {() => Child} [menu] at the end of the top bar
 * @property {() => Child} [prompt] beside the prompt
 * @property {(seat: number) => Child} [seat] beside a player's name
 * @property {(move?: Move) => Child} [note] above the move in hand
 * @property {() => Child} [chat] a tab beside the log
 * @property {() => Child} [chatBadge] on that tab
 * @property {() => Child} [final] what to do next, under the verdict
 * @property {() => Child} [afterCount] under the final count
 */
/**
 * What each part of the table is drawn from.
 * @typedef {object} Scene
 * @property {View} view
 * @property {MoveDraft} draft
 * @property {Chapter[]} story
 * @property {string} wording changes with the language, the reader, or a side's name or colour
 * @property {number} revision changes whenever anything but the move in hand may have
 * @property {boolean} previewOnly whether all that is not a preview must wait for the next frame
 * @property {Origin[]} origins the citizens who are lit for the move in hand
 * @property {Map<string, Owner[]>} marks where each rival moved last
 * @property {boolean} narrow whether the tabs are a sheet over the town, and not beside it
 * @property {{tab: string, boardAtEnd: boolean, sheet: "tabs" | "list" | null}} ui
 * @property {(what: string) => void} open a tab or the "list", or closes it if it is open
 * @property {(die: Die) => void} pick
 * @property {(target: string) => void} point
 * @property {() => void} confirm
 * @property {() => void} turnOver from the final count to the board, or back
 * @property {() => void} redraw
 */

/** More moves than this at once are a catching up, which is not worth watching. */
const MOST_ANIMATED = 4;
/** Too short a wait to be felt. */
const ADVICE_WAIT_MS = 50;
/** The same limits as in narrow.css and board/small.css. */
const NARROW = "(width < 62.5em)";
const SMALL = "(width < 44em), (height < 32em)";

/** @param {() => void} action */
const afterPaint = (action) => requestAnimationFrame(() => setTimeout(action));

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
  /** @type {Scene["ui"]} */
  ui = { tab: "log", boardAtEnd: false, sheet: null };
  /** @type {Chapter[]} */
  #story = [];
  /** @type {Set<number>} */
  #unfolded = new Set();
  #openingClosedIn = 0;
  #lateRedraw = 0;
  #revision = 0;
  #announcement = "";
  #byKeyboard = false;
  #narrow = matchMedia(NARROW);
  #small = matchMedia(SMALL);
  /** The chosen place whose card the player has put away. @type {string | null} */
  #folded = null;
  /** A tap's preview is painted first. The opened card, lit citizens and unseen words follow. */
  #previewOnly = false;
  #drewChoice = false;
  /** @type {(() => void) | null} */
  #forgetBack = null;
  /** @type {typeof import("./final/final.js") | null} */
  #final = null;
  #gone = new AbortController();

  /** @param {HTMLElement} root @param {Session} session @param {Slots} slots */
  constructor(root, session, slots) {
    this.root = root;
    this.session = session;
    this.slots = slots;
    this.draft = new MoveDraft(session, () => this.#redrawDraft());
    const { signal } = this.#gone;
    for (const stop of [session.subscribe((news) => this.#follow(news)), onLanguage(this.redraw)]) {
      signal.addEventListener("abort", stop);
    }
    for (const size of [this.#narrow, this.#small]) {
      size.addEventListener("change", this.redraw, { signal });
    }
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      this.#byKeyboard = true;
      onKey(event, root, () => this.#closeTopmost());
    };
    document.addEventListener("keydown", onkeydown, { signal });
    this.#follow([]);
  }

  destroy() {
    this.#gone.abort();
    this.draft.release();
    this.#forgetBack?.();
    letGo();
    render(this.root, null);
  }

  /** @param {Move} move */
  async showMove(move) {
    this.ui.sheet = null;
    await this.draft.show(move);
  }

  /** Advice that comes at once is drawn together with the tap that asked for it, in one frame. */
  #redrawDraft() {
    const table = this.root.querySelector(".table");
    if (this.draft.asking && table) {
      table.setAttribute("data-busy", "true");
      this.#lateRedraw ||= setTimeout(() => this.#draw(), ADVICE_WAIT_MS);
      return;
    }
    const { target, dice } = this.draft.picks;
    if (!this.#drewChoice && (dice.length > 0 || isPlace(target))) {
      this.#previewOnly = true;
      afterPaint(() => {
        this.#previewOnly = false;
        this.#draw();
      });
    }
    this.#draw();
    // The action panel grows with the advice, and may push the place out of view.
    if (target) this.#reveal(".place.chosen");
  }

  redraw = () => {
    this.#revision += 1;
    this.#draw();
  };

  #draw() {
    clearTimeout(this.#lateRedraw);
    this.#lateRedraw = 0;
    if (this.#gone.signal.aborted) return;
    const hadFocus = this.root.contains(document.activeElement);
    const { target, dice } = this.draft.picks;
    this.#drewChoice = Boolean(target);
    if (this.#narrow.matches && (target || dice.length > 0)) holdSteady(this.root);
    else letGo();
    render(this.root, this.#layout(this.#scene()));
    const busy = Boolean(this.draft.asking || this.draft.sending);
    this.root.querySelector(".table")?.setAttribute("data-busy", String(busy));
    const lostFocus = hadFocus && !document.activeElement?.matches(".table :not(:disabled)");
    // Also after a click on a button that then went, or Escape would no longer reach the table.
    const nowhere = document.activeElement === document.body;
    if (lostFocus && (this.#byKeyboard || nowhere)) focusFirst(this.root, [".prompt"]);
    this.#followBack();
  }

  /** Back closes a sheet, and then a chosen place, before it leaves the table. */
  #followBack() {
    if (!this.ui.sheet && !this.draft.picks.target) {
      this.#forgetBack?.();
      this.#forgetBack = null;
    } else if (this.root.isConnected) {
      this.#forgetBack ??= closeOnBack(() => {
        this.#forgetBack = null;
        this.#closeTopmost();
      });
    }
  }

  #closeTopmost() {
    if (this.ui.sheet) this.ui.sheet = null;
    else this.draft.clear();
    this.redraw();
  }

  /** @param {LogEntry[]} news */
  #follow(news) {
    const { view } = this.session;
    const facts = news.flatMap((entry) => entry.facts);
    const watched = news.length > MOST_ANIMATED ? [] : facts;
    const animate = prepareMotion(this.root, watched);
    this.#story = storyOf(this.session.log);
    const moved = this.draft.follow();
    if (moved) this.#folded = null;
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
    playSounds(watched);
    if (facts.some(({ type }) => type === "round_began" || type === "game_ended")) {
      this.#scrollToTop();
    }
    if (moved && this.draft.active)
      Promise.resolve(this.draft.asking).then(() => this.#beginTurn());
  }

  #scrollToTop() {
    this.root.querySelector(".town, .final-count")?.scrollTo(0, 0);
  }

  #beginTurn() {
    if (this.session.view.phase === "aim") this.#scrollToTop();
    if (this.#byKeyboard && document.activeElement?.matches(".prompt, .action-panel .primary")) {
      focusStart(this.root);
    }
  }

  /** @returns {Scene} */
  #scene() {
    const { view } = this.session;
    const { draft, ui, redraw } = this;
    const story = this.#story;
    const narrow = this.#narrow.matches;
    const listless = ui.sheet === "list" && (draft.dice.length === 0 || draft.picks.target);
    if (listless || (ui.sheet === "tabs" && !narrow)) ui.sheet = null;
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
      revision: this.#revision,
      previewOnly: this.#previewOnly,
      origins: (!this.#previewOnly && draft.offer?.origins) || [],
      marks: lastMoves(story[story.length - 1], view.you),
      narrow,
      open: (what) => {
        const sheet = what === "list" ? what : this.#narrow.matches ? "tabs" : null;
        ui.sheet = ui.sheet === sheet && (what === "list" || what === ui.tab) ? null : sheet;
        if (what !== "list") ui.tab = what;
        redraw();
        if (ui.sheet) focusFirst(this.root, [".place-list button", '.side [aria-selected="true"]']);
      },
      pick: (die) => {
        closeOpening();
        draft.toggleDie(die.id);
      },
      point: (target) => {
        closeOpening();
        this.#folded = null;
        ui.sheet = null;
        draft.toggleTarget(target);
        if (!this.#byKeyboard || !draft.target) return;
        redraw();
        focusFirst(this.root, ['[data-do="confirm"]']);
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

  /** A long queue scrolls, and so does the town under large text. @param {string} selector */
  #reveal(selector) {
    // The next frame must lay the page out anyway.
    requestAnimationFrame(() =>
      this.root.querySelector(selector)?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
  }

  /** @param {Scene} scene */
  #layout(scene) {
    const { view, draft, ui, narrow } = scene;
    const { slots, session } = this;
    const counting = view.status === "finished" && !ui.boardAtEnd;
    const dawn = this.#opening(scene);
    // On a phone the opening lies over the town, so it makes way for whoever must choose a place.
    const dawnWaits = narrow && draft.active && view.phase !== "defence";
    const { target } = draft.picks;
    const open = this.#small.matches && isPlace(target) && target !== this.#folded && target;
    const fold = () => {
      this.#folded = draft.target;
      this.redraw();
    };
    return h(
      "div",
      {
        class: ["table", { counting }],
        "data-preview-only": this.#previewOnly,
        "data-status": view.status,
        "data-phase": view.phase,
        "data-mine": String(draft.active),
        "data-seq": session.log.at(-1)?.seq ?? 0,
        onpointerdown: (/** @type {PointerEvent} */ { target }) => {
          this.#byKeyboard = false;
          if (!draft.active || !(target instanceof Element)) return;
          if (target.closest("button")) finishMotion();
          // A style that changes in the click itself has Chromium walk the whole town.
          if (narrow && target.closest("[data-die], [data-target]")) holdSteady(this.root);
        },
      },
      bar(scene, slots),
      h(
        "main",
        { class: "table-main" },
        h(
          "div",
          { class: "board" },
          counting ? this.#final?.finalCount(view, session.log, slots) : town(scene),
          square(scene, slots.seat),
          narrow && dawn && !dawnWaits && !ui.sheet && !open && openingSheet(dawn),
          open && !this.#previewOnly && opened(scene, open, fold),
        ),
        h(
          "div",
          { class: ["aside", { "card-open": open }] },
          actionPanel(
            scene,
            [narrow && raiders(scene), dawn && dawnWaits && openingButton(scene), slots.prompt?.()],
            slots.note?.(draft.offer?.move),
          ),
          (!narrow || ui.sheet) &&
            side(
              scene,
              slots,
              () => dawn || log(scene, this.#unfolded),
              () => this.#closeTopmost(),
            ),
        ),
        memo(
          "p",
          { class: "visually-hidden announcer", role: "status" },
          [this.#announcement],
          () => this.#announcement,
        ),
      ),
    );
  }

  /** The round's opening stays until the player acts, or each of the others has. @param {Scene} scene */
  #opening({ view, story }) {
    const chapter = story[story.length - 1];
    const actions = chapter.lines.filter(isAction);
    const over =
      actions.length >= view.players.length + Number(view.solo) ||
      actions.some(({ owner }) => owner === view.you);
    if (over || chapter.round === 0 || this.#openingClosedIn === view.round) return null;
    if (view.status === "finished" || this.session.guided) return null;
    // Whoever has faced a black die has had it in view.
    const read = chapter.lines.some(
      ({ deed, owner }) => deed.type === "defended" && owner === view.you,
    );
    if (read && view.phase === "action" && this.#narrow.matches) return null;
    return opening(view, chapter, () => {
      this.#openingClosedIn = view.round;
      this.redraw();
    });
  }
}
