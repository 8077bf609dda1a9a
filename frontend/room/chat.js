// The room's chat, drawn in the lobby and in a tab beside the log.

import { icon } from "../art/icons.js";
import { shield } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { checkbox, form } from "../lib/forms.js";
import { language } from "../lib/i18n.js";
import { nameField } from "../lib/name-field.js";
import { nameAmong } from "../lib/namesakes.js";
import { recall, remember } from "../lib/storage.js";
import { strangersFor } from "./own-player.js";
import { t } from "./words.js";

export class Chat {
  #visit;
  #draft = "";
  #name = recall("name", "");
  /** At a shared device, the colour of whoever is writing, and of whoever last held it. */
  #speaker = "";
  #holder = "";
  #onScreen = false;
  #observer = new IntersectionObserver((changes) => {
    this.#onScreen = changes.some(({ isIntersecting }) => isIntersecting);
    this.#visit.redraw();
  });

  /** @param {import("./visit.js").Visit} visit */
  constructor(visit) {
    this.#visit = visit;
  }

  get #lines() {
    const { chat } = this.#visit.session;
    // Kept by `moderation/people.js`.
    const muted = recall(`muted.${this.#visit.room}`, {});
    const playersOnly = recall("mute-spectators", false);
    return chat.filter(({ seat, member, colour, name }) =>
      seat === null ? !playersOnly : !((member ?? `${colour} ${name}`) in muted),
    );
  }

  /** The mark on the chat's tab. */
  badge() {
    const memory = `chat-read.${this.#visit.room}`;
    const unread = this.#lines.filter(({ seq }) => seq > recall(memory, 0));
    if (unread.length === 0 || this.#beingRead) return null;
    const label = t("chat.unread", { n: unread.length });
    return h("span", { class: "badge unread", role: "img", "aria-label": label }, unread.length);
  }

  get #beingRead() {
    return this.#onScreen && !document.hidden;
  }

  draw(withForm = true) {
    const lines = this.#lines;
    const last = lines.at(-1);
    if (last && this.#beingRead) remember(`chat-read.${this.#visit.room}`, last.seq);
    const { players } = this.#visit.session.view;
    const drawn = lines.map((said) => line(said, players));
    const spectatorsSpoke = this.#visit.session.chat.some(({ seat }) => seat === null);
    return h(
      "div",
      { class: "chat", ref: (/** @type {Element} */ element) => this.#watch(element) },
      h(
        "div",
        { class: "chat-lines", role: "log", "aria-label": t("chat.lines"), tabindex: 0 },
        h("div", null, last ? drawn : h("p", { class: "soft" }, t("chat.empty"))),
      ),
      spectatorsSpoke &&
        checkbox(t("chat.mute"), recall("mute-spectators", false), (muted) => {
          remember("mute-spectators", muted);
          this.#visit.redraw();
        }),
      withForm && this.#form(),
      strangersFor(this.#visit)?.peopleButton(this.#visit),
    );
  }

  /** @param {Element} element */
  #watch(element) {
    this.#observer.disconnect();
    this.#observer.observe(element);
    // On a phone, the table's chat tab opens below the fold.
    if (element.closest("[role=tabpanel]")) element.scrollIntoView({ block: "nearest" });
  }

  #form() {
    const { you, options } = this.#visit.session.view;
    const watching = you === null;
    if (watching && !options.spectator_chat) return h("p", { class: "soft" }, t("chat.closed"));
    const rename = (/** @type {string} */ name) => {
      this.#name = name;
    };
    return form(
      () => this.#send(watching),
      "chat-form",
      watching && !recall("name", "") && nameField({ value: this.#name, change: rename }),
      this.#visit.seated.length > 1 && this.#speakerField(),
      h("input", {
        "aria-label": t("chat.write"),
        placeholder: t("chat.write"),
        dir: "auto",
        autocomplete: "off",
        enterkeyhint: "send",
        value: this.#draft,
        oninput: (/** @type {any} */ event) => {
          this.#draft = event.target.value;
        },
      }),
      h("button", { class: "icon-only" }, icon("arrow", t("chat.send"))),
    );
  }

  /** Follows whoever holds the device, but never changes under a message that is being written. */
  noteHolder() {
    const { you, players } = this.#visit.view;
    const holder = you === null ? this.#holder : players[you].colour;
    if (holder !== this.#holder && !this.#draft) this.#speaker = this.#holder = holder;
  }

  get #sender() {
    const { seated, view } = this.#visit;
    return seated.find(({ seat }) => view.players[seat].colour === this.#speaker) ?? seated[0];
  }

  #speakerField() {
    const { seated, view } = this.#visit;
    const value = view.players[this.#sender.seat].colour;
    const onchange = (/** @type {any} */ event) => {
      this.#speaker = event.target.value;
      this.#visit.redraw();
    };
    const options = seated.map(({ seat }) =>
      h("option", { value: view.players[seat].colour }, view.players[seat].name),
    );
    const menu = h("select", { value, onchange }, options);
    return h("label", { class: "chat-speaker" }, shield(value), t("chat.speaker"), menu);
  }

  /** @param {boolean} watching */
  async #send(watching) {
    const text = this.#draft;
    if (!text.trim()) return;
    const sender = this.#sender;
    this.#draft = "";
    this.#visit.redraw();
    const name = watching ? recall("name", "") || this.#name : undefined;
    if (!(await this.#visit.attempt({ type: "chat", text, name }, sender))) this.#draft ||= text;
    else if (name) remember("name", name);
    this.#visit.redraw();
  }
}

/**
 * @param {import("../net/wire").ChatLine} said
 * @param {import("../net/schema.js").SeatView[]} players
 */
function line({ seq, at, seat, name, colour, text }, players) {
  // A line may be older than its speaker's choice of colour.
  const others = players.filter((_, other) => other !== seat);
  const when = new Date(at * 1000).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return h(
    "p",
    { key: seq, title: when, "data-colour": colour },
    seat === null || !colour ? icon("eye", t("chat.spectator")) : shield(colour),
    " ",
    h("bdi", { class: "speaker" }, colour ? nameAmong({ name, colour }, others) : name),
    " ",
    h("bdi", null, text),
  );
}
