/** An owner's box while they type it in: the server's set, under what is still to be accepted. */
import { Refusal } from "../net/api.js";
import { keyOf, recallCardSet, rememberCardSet } from "./saved.js";
import { replaceCardSet, same, syncCardSet } from "./sync.js";

/** @typedef {import("./set.js").CardSet} CardSet */
/** @typedef {import("./set.js").Correction["value"]} Value */

/** Long enough for the second digit of a number. */
const SEND_AFTER_MS = 400;

/** @param {CardSet} cards @param {string} id @returns {any} */
const cardIn = (cards, id) =>
  cards.activities[id] ?? cards.events[id] ?? cards.characters[id] ?? { ...cards, confirmed: [] };

/** @param {any} card @param {string} field */
const printed = (card, field) => card[field] ?? card.effect[field];

export class Box {
  saved = recallCardSet();
  /** @type {import("./set.js").OwnCards | null} */
  own = null;
  /** Why the last save failed as a whole. @type {Refusal | null} */
  trouble = null;
  /** The last file that was refused. @type {{name: string, error: unknown} | null} */
  refusedFile = null;
  /** What the server's last answer was to. */
  #judged = this.saved;
  #edits = 0;
  /** @type {Promise<void> | null} */
  #sending = null;
  /** @type {ReturnType<typeof setTimeout> | null} */
  #timer = null;

  /** @param {import("./set.js").Form} form @param {() => string} defaultName @param {() => void} redraw */
  constructor(form, defaultName, redraw) {
    this.builtIn = form.cards;
    this.fields = form.fields;
    this.defaultName = defaultName;
    this.redraw = redraw;
  }

  /** The set as the server has accepted it. */
  get cards() {
    return this.own?.cards ?? this.builtIn;
  }

  get name() {
    return this.saved.rename ?? this.cards.name;
  }

  get saving() {
    return this.#timer !== null || this.#sending !== null;
  }

  /** What the server refused, and the owner has not typed over since. */
  get mistakes() {
    const [now, then] = [this.saved, this.#judged];
    return (this.own?.mistakes ?? []).filter((each) =>
      each.card
        ? same(now.unsent[keyOf(each)], then.unsent[keyOf(each)])
        : now.rename === then.rename,
    );
  }

  /** @param {string} id @param {string} field */
  original = (id, field) => printed(cardIn(this.builtIn, id), field);

  /** @param {string} id @param {string} field */
  accepted = (id, field) => printed(cardIn(this.cards, id), field);

  /** @param {string} id @param {string} field @returns {any} */
  value(id, field) {
    const typed = this.saved.unsent[keyOf({ card: id, field })];
    return typed ? (typed.value ?? this.original(id, field)) : this.accepted(id, field);
  }

  /** Whether it came as a reconstruction. @param {string} id @param {string} field */
  isDoubtful(id, field) {
    const known = cardIn(this.builtIn, id).confirmed.includes(field);
    return !known && this.fields[id].confirmable.includes(field);
  }

  /** @param {string} id @param {string} field */
  state(id, field) {
    if (this.mistakes.some((each) => each.card === id && each.field === field)) return "wrong";
    if (!same(this.value(id, field), this.original(id, field))) return "changed";
    if (!this.isDoubtful(id, field)) return "confirmed";
    const typed = this.saved.unsent[keyOf({ card: id, field })];
    const checked = typed ? typed.value !== null : cardIn(this.cards, id).confirmed.includes(field);
    return checked ? "checked" : "reconstructed";
  }

  /** @param {string} id @param {string} state */
  fieldsIn = (id, state) => this.fields[id].confirmable.filter((f) => this.state(id, f) === state);

  /** @param {string} card @param {Record<string, Value>} values null takes a number back */
  enter(card, values) {
    const set = recallCardSet();
    for (const [field, value] of Object.entries(values)) {
      const key = keyOf({ card, field });
      // Only a player's set can have changed elsewhere.
      const seen = this.own?.player ? this.accepted(card, field) : null;
      const earlier = this.state(card, field) === "wrong" ? null : set.unsent[key];
      set.unsent[key] = { card, field, value, seen: earlier ? earlier.seen : seen };
    }
    this.#edit({ ...set, rename: set.rename ?? (this.cards.name ? null : this.defaultName()) });
  }

  /** Takes all of a card's values as they stand. @param {string} id */
  approve(id) {
    const open = this.fieldsIn(id, "reconstructed");
    this.enter(id, Object.fromEntries(open.map((field) => [field, this.value(id, field)])));
  }

  /** Takes that back. Corrections stay. @param {string} id */
  reopen(id) {
    this.enter(id, Object.fromEntries(this.fieldsIn(id, "checked").map((field) => [field, null])));
  }

  /** Forgets a refused value. @param {import("./set.js").Mistake} mistake */
  withdraw(mistake) {
    const set = recallCardSet();
    delete set.unsent[keyOf(mistake)];
    this.#edit(set);
  }

  /** @param {string} rename */
  rename(rename) {
    this.#edit({ ...recallCardSet(), rename });
  }

  /** Throws the server's refusal, and then nothing has changed. @param {string} file */
  async replace(file) {
    await this.save();
    this.own = await replaceCardSet(file);
    this.saved = recallCardSet();
    this.trouble = null;
    this.redraw();
  }

  /** Sends what waits, and learns what other tabs and devices have done. */
  save() {
    clearTimeout(this.#timer ?? undefined);
    this.#timer = null;
    this.#sending ??= this.#catchUp().finally(() => {
      this.#sending = null;
      this.redraw();
    });
    this.redraw();
    return this.#sending;
  }

  /** @param {import("./saved.js").SavedCardSet} set */
  #edit(set) {
    this.#edits++;
    this.saved = { ...set, behind: true };
    rememberCardSet(this.saved);
    clearTimeout(this.#timer ?? undefined);
    this.#timer = setTimeout(() => this.save(), SEND_AFTER_MS);
    this.redraw();
  }

  /** One request at a time, until an answer is to the numbers as they now are. */
  async #catchUp() {
    try {
      let edits;
      do {
        edits = this.#edits;
        const sent = recallCardSet();
        this.own = await syncCardSet();
        [this.#judged, this.saved] = [sent, recallCardSet()];
      } while (edits !== this.#edits);
      this.trouble = null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.trouble = error;
    }
  }
}
