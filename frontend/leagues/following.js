// One league as this page knows it, kept up to date.

import { toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { taggedAmong } from "../lib/namesakes.js";
import { insist, Refusal, request } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { ensurePlayer, whoAmI } from "../player/me.js";
import { t } from "./words.js";

/** @import {LeagueRequest, LeagueView} from "../net/schema.js" */

const LOOK_EVERY_MS = 2000;
const LOOK_WHEN_OVER_MS = 30_000;

export class Following {
  /** Set before anything is drawn from it. @type {LeagueView} */
  view = /** @type {any} */ (null);
  /** @type {import("../player/me.js").Me | null} */
  me = null;
  /** Why the last look failed. @type {Refusal | null} */
  failure = null;
  #knowsMe = false;
  /** Counts answers to commands, so that a look that set out earlier cannot undo one. */
  #answered = 0;
  #timer = 0;

  /**
   * @param {string} id
   * @param {() => void} redraw
   */
  constructor(id, redraw) {
    this.path = /** @type {"/api/leagues/{league}"} */ (`/api/leagues/${encodeURIComponent(id)}`);
    this.redraw = redraw;
    document.addEventListener("visibilitychange", () => {
      this.#knowsMe = false; // another tab may have joined
      if (!document.hidden) this.look();
    });
  }

  async look() {
    const answered = this.#answered;
    try {
      if (!this.#knowsMe) this.me = await whoAmI();
      this.#knowsMe = true;
      const view = await request("GET", this.path);
      if (answered === this.#answered) this.view = view;
      this.failure = null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = error;
    }
    this.redraw();
    clearTimeout(this.#timer);
    if (document.hidden || this.failure?.code === "not_found") return;
    const pause = this.view?.status === "finished" ? LOOK_WHEN_OVER_MS : LOOK_EVERY_MS;
    this.#timer = setTimeout(() => this.look(), pause);
  }

  /** Throws a refusal. @param {string} name */
  async join(name) {
    this.me = await ensurePlayer(name);
    this.#take(await insist("POST", `${this.path}/members`, { token: this.me.token }));
  }

  /** @param {LeagueRequest["command"]} command */
  async send(command) {
    try {
      const sent = { token: this.me?.token, body: { command } };
      this.#take(await insist("POST", `${this.path}/commands`, sent));
    } catch (error) {
      toast(explain(error), "bad");
      this.redraw();
    }
  }

  /** @param {LeagueView} view */
  #take(view) {
    this.#answered += 1;
    this.view = view;
    this.redraw();
  }

  get organises() {
    return this.view.organiser === this.me?.player;
  }

  /** The viewer's game that is still being played. */
  get myTable() {
    const tables = this.view.rounds.at(-1)?.tables ?? [];
    return tables.find(({ players, result }) => !result && players.includes(this.me?.player ?? ""));
  }

  /** The number of the round that waits for the organiser. */
  get roundToOpen() {
    const { status, rounds } = this.view;
    const allEnded = rounds.at(-1)?.tables.every(({ result }) => result) ?? true;
    return status !== "finished" && allEnded ? rounds.length + 1 : null;
  }

  /** @param {string | undefined} player */
  member(player) {
    return this.view.members.find((each) => each.player === player);
  }

  /** Those who share a name are numbered, in the order in which they joined. @param {string} player */
  nameOf(player) {
    const name = this.member(player)?.name;
    if (!name) return t("deleted");
    const named = this.view.members.flatMap(({ player, name }) => (name ? { player, name } : []));
    return taggedAmong({ player, name }, named);
  }

  /** @param {string} player */
  nameNode(player) {
    return h("bdi", { translate: "no" }, this.nameOf(player));
  }
}
