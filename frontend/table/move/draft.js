// The move in the making: what the player has pointed at, and the server's advice on it.

/** @import {Advice, Draft, Move, Offer, Session} from "../../types.js" */
/** @import {Way} from "../../net/schema.js" */
/** @typedef {{question: string, answer: Promise<Advice>, advice?: Advice}} Early */

const RETRY_MS = 2000;

export class MoveDraft {
  /** @type {Draft} */
  picks = { dice: [] };
  /** @type {Advice | null} */
  advice = null;
  /** Why the last move sent was not made. @type {{code?: string} | null} */
  failure = null;
  sending = false;
  /** The question that the server has yet to answer. @type {Promise<void> | null} */
  asking = null;

  /** Once the player has put a die back, an empty hand is his choice and asks for no suggestion. */
  #choosesDice = false;
  /** The last advice that nothing adjusted. It has an offer for every place, for the same dice. */
  #known = { dice: "", advice: /** @type {Advice | null} */ (null) };
  /** They outlast the suggestion that they came with, so that one can go from way to way. */
  #ways = { target: "", ways: /** @type {Way[]} */ ([]) };
  /** What was asked as a finger landed. @type {Early | null} */
  #early = null;
  #position = "";
  #retry = 0;
  session;
  #changed;

  /** @param {Session} session @param {() => void} changed */
  constructor(session, changed) {
    this.session = session;
    this.#changed = changed;
  }

  get active() {
    const { view, readOnly } = this.session;
    if (readOnly || view.you === null || view.turn !== view.you) return false;
    return view.status === "playing" && !view.players[view.you].stand_in;
  }

  /** Whether the dice in hand are the server's suggestion. */
  get suggested() {
    return this.picks.dice.length === 0 && this.dice.length > 0;
  }

  get dice() {
    const open = this.picks.dice.length === 0 && !this.#choosesDice && this.target;
    return open && this.advice ? this.advice.dice : this.picks.dice;
  }

  get cube() {
    return (this.suggested ? this.advice?.cube : this.picks.cube) ?? null;
  }

  /** @returns {string | null} */
  get target() {
    return this.picks.target || this.#impliedTarget();
  }

  /** Facing black dice, there is no need to point at them. */
  #impliedTarget() {
    if (!this.active || this.session.view.phase !== "defence") return null;
    return this.advice?.offers.concede?.move ? "concede" : "black_dice";
  }

  /** @returns {Offer | undefined} */
  get offer() {
    return this.target ? this.advice?.offers[this.target] : undefined;
  }

  /** The best ways at the target. */
  get ways() {
    return this.#ways.target === this.target ? this.#ways.ways : [];
  }

  /** Starts afresh if the game has moved on, and tells whether it has. */
  follow() {
    const { view, log, readOnly } = this.session;
    const position = [log.at(-1)?.seq, view.you, view.turn, view.status, readOnly].join();
    if (position === this.#position) return false;
    this.#position = position;
    this.advice = null;
    this.failure = null;
    this.picks = { dice: [] };
    this.#choosesDice = false;
    this.#known.advice = null;
    this.#early = null;
    this.#ways.target = "";
    this.#ask(this.session.firstAdvice);
    return true;
  }

  clear() {
    this.#choosesDice = false;
    if (this.advice) this.advice = { ...this.advice, dice: [] };
    this.#redraft({ dice: [] });
  }

  /** @param {number} id */
  toggleDie(id) {
    const picks = this.#withDie(id);
    this.#choosesDice = true;
    this.#redraft(picks);
  }

  /** A finger rests on a die about as long as the server takes to answer. @param {number} id */
  expectDie(id) {
    this.#askEarly(this.#withDie(id));
  }

  /** @param {number} id @returns {Draft} */
  #withDie(id) {
    const held = this.dice;
    const { target, origin } = this.picks;
    const afresh = !held.includes(id) && (this.suggested || takesOneDie(target));
    const kept = afresh ? [] : held.filter((other) => other !== id);
    const dice = held.includes(id) ? kept : [...kept, id];
    const cube = dice.length > 0 && !(afresh && this.suggested) ? this.cube : null;
    return { dice, cube, origin, target: target === "pass" ? null : target };
  }

  /** @param {string} target */
  toggleTarget(target) {
    const { cube } = this.picks;
    const dice = target === "reroll" ? this.picks.dice.slice(-1) : this.picks.dice;
    this.#choosesDice = false;
    if (this.advice && dice.length === 0) this.advice = { ...this.advice, dice: [] };
    this.#redraft({ dice, cube, target: target === this.picks.target ? null : target });
  }

  /** @param {string} activity */
  toggleCube(activity) {
    this.#redraft(this.#withCube(activity));
  }

  /** @param {string} activity */
  expectCube(activity) {
    this.#askEarly(this.#withCube(activity));
  }

  /** @param {string} activity @returns {Draft} */
  #withCube(activity) {
    const { target, origin } = this.picks;
    const cube = activity === this.cube ? null : activity;
    return { dice: this.dice, cube, target, origin };
  }

  /** @param {Way} way */
  choose({ dice, cube }) {
    this.#redraft({ dice, cube, target: this.picks.target });
  }

  /** Changes a detail of the offer, and keeps its dice. @param {Partial<Draft>} details */
  adjust(details) {
    this.#redraft({ ...this.picks, dice: this.dice, cube: this.cube, ...details });
  }

  /** Takes up a whole move, for the player to confirm or not. @param {Move} move */
  async show(move) {
    const { cube, times, origin, choice } = move;
    const dice = move.dice ?? (move.die === undefined ? [] : [move.die]);
    const black = move.type === "defend" ? (move.black ?? []) : null;
    let target = targetOf(move);
    if (!target) {
      // Which building a die leads to is for the rules to say.
      const { offers } = await this.session.advise({ dice, cube });
      const suits = (/** @type {Move | null | undefined} */ offered) =>
        offered?.type === move.type && (offered.colour ?? null) === (move.colour ?? null);
      target = Object.keys(offers).find((key) => suits(offers[key].move)) ?? null;
    }
    this.#choosesDice = false;
    this.#redraft({ dice, cube, times, origin, choice, black, target });
    await this.asking;
  }

  /** Sends the move on screen, unless the advice still on its way turns out to differ. */
  async confirm() {
    const shown = JSON.stringify(this.offer?.move);
    await this.asking;
    const move = this.offer?.move;
    if (!move || this.asking || this.sending || JSON.stringify(move) !== shown) return;
    this.sending = true;
    this.#changed();
    try {
      await this.session.send(move);
    } catch (error) {
      this.failure = /** @type {{code?: string}} */ (error);
    }
    this.sending = false;
    this.#changed();
  }

  release() {
    clearTimeout(this.#retry);
    this.asking = null;
  }

  /** @param {Draft} draft */
  #redraft(draft) {
    if (this.sending) return;
    this.picks = draft;
    this.failure = null;
    this.#ask();
    this.#changed();
  }

  /** @param {Advice | null} [given] the answer, if it came before the question */
  #ask(given) {
    this.release();
    if (!this.active) return;
    const wantsNone = this.#choosesDice && this.picks.dice.length === 0;
    const question = { ...this.picks, target: wantsNone ? null : this.target };
    const early = this.#early?.question === JSON.stringify(question) ? this.#early : null;
    this.#early = null;
    const answer = given ?? this.#recall(question) ?? early?.advice;
    if (answer) return this.#learn(question, answer);
    const asking = (early?.answer ?? this.session.advise(question)).then(
      (advice) => {
        if (this.asking !== asking) return;
        this.#learn(question, advice);
        this.asking = null;
        this.#changed();
      },
      () => {
        if (this.asking === asking) this.#retry = setTimeout(() => this.#ask(), RETRY_MS);
      },
    );
    this.asking = asking;
  }

  /** @param {Draft} picks */
  #askEarly(picks) {
    const question = { ...picks, target: picks.target || this.#impliedTarget() };
    if (!this.active || this.sending || picks.dice.length === 0 || this.#recall(question)) return;
    /** @type {Early} */
    const early = { question: JSON.stringify(question), answer: this.session.advise(question) };
    this.#early = early;
    early.answer.then(
      (advice) => Object.assign(early, { advice }),
      // The tap itself will ask again.
      () => Object.assign(early, { question: "" }),
    );
  }

  /** @param {Draft} question @param {Advice} advice */
  #learn(question, advice) {
    this.advice = advice;
    if (advice.ways?.length) this.#ways = { target: question.target ?? "", ways: advice.ways };
    const maySuggest = question.target && question.dice.length === 0;
    if (!isAdjusted(question) && !maySuggest) this.#known = { dice: diceOf(question), advice };
  }

  /** @param {Draft} question */
  #recall(question) {
    const { dice, advice } = this.#known;
    if (!advice || dice !== diceOf(question) || isAdjusted(question)) return null;
    const { target } = question;
    const wantsSuggestion = target && question.dice.length === 0 && !advice.offers[target]?.move;
    return wantsSuggestion ? null : advice;
  }
}

/** There, a second die is meant in place of the first. @param {Draft["target"]} target */
const takesOneDie = (target) => target === "reroll" || Boolean(target?.startsWith("building:"));

/** @param {Draft} draft */
const diceOf = ({ dice, cube }) => [...dice, cube].join();

/** @param {Draft} draft */
const isAdjusted = ({ times, origin, choice, black }) =>
  Boolean(times || origin || choice || black);

/** Where one points to make a move. @param {Move} move */
function targetOf(move) {
  switch (move.type) {
    case "settle":
      return `space:${move.building}:${move.space}`;
    case "defend":
      return "black_dice";
    case "activate":
      return `activity:${move.activity}`;
    case "build":
      return "cathedral";
    case "fight":
    case "aim":
      return `event:${move.event}`;
    case "place":
      return null;
    default:
      return move.type;
  }
}
