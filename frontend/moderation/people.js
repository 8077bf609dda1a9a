// Muting, blocking and reporting the others at a table.

import { shield } from "../art/pieces.js";
import { openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button, checkbox, form } from "../lib/forms.js";
import { nameAmong } from "../lib/namesakes.js";
import { recall, remember } from "../lib/storage.js";
import { insist, Refusal, roomPath } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { deviceToken } from "../player/me.js";
import { t } from "./words.js";

/** @import {PersonAtTable} from "../net/schema.js" */
/** @import {Visit} from "../room/visit.js" */

const RETRY_MS = 5000;

/** @type {PersonAtTable[]} */
let people = [];
let lastChange = Promise.resolve();
/** The seats as they stood when the server was last asked who is muted. */
let askedFor = "";

/** A line of chat names no player, and seats shift in a lobby.
 * @param {{colour: string, name: string}} speaker */
const speakerKey = ({ colour, name }) => `${colour} ${name}`;

/** By `speakerKey`, that person's `member`. @param {string} room @returns {Record<string, number>} */
const mutedAt = (room) => recall(`muted.${room}`, {});

/** Whether the device's player sits here with someone else. @param {Visit} visit */
export const hasCompany = (visit) =>
  visit.seated.some(({ isOwn }) => isOwn) &&
  visit.view.players.some(({ bot }, seat) => !bot && !visit.held(seat));

/** Learns who is muted, again whenever the people change. @param {Visit} visit */
export async function keepMutesFresh(visit) {
  const seats = visit.session.view.players.map(speakerKey).join();
  if (seats === askedFor || !hasCompany(visit)) return;
  askedFor = seats;
  if (!(await refreshQuietly(visit))) setTimeout(() => (askedFor = ""), RETRY_MS);
}

/** @param {Visit} visit */
async function refresh(visit) {
  ({ people } = await insist("GET", `${roomPath(visit.room)}/people`, { token: deviceToken() }));
  const mutedHere = Object.values(mutedAt(visit.room));
  for (const person of people) {
    if (person.how) remember("avoids", true);
    // A guest has no player, so only this browser knows.
    if (!person.player && mutedHere.includes(person.member)) person.how = "muted";
    applyToChat(visit, person);
  }
  visit.redraw();
}

/** False if the server did not tell. @param {Visit} visit */
const refreshQuietly = (visit) =>
  refresh(visit).then(
    () => true,
    (error) => (error instanceof Refusal ? false : Promise.reject(error)),
  );

/**
 * @param {Visit} visit
 * @param {PersonAtTable} person
 */
function applyToChat({ room }, person) {
  const [key, known] = [speakerKey(person), Object.entries(mutedAt(room))];
  const muted = person.how
    ? [...known, [key, person.member]]
    : known.filter(([speaker, member]) => member !== person.member && speaker !== key);
  remember(`muted.${room}`, muted.length > 0 ? Object.fromEntries(muted) : null);
}

/**
 * It shows at once. The server is told in the order of the taps.
 * @param {Visit} visit
 * @param {PersonAtTable} person
 * @param {PersonAtTable["how"]} how
 */
function change(visit, person, how) {
  person.how = how;
  applyToChat(visit, person);
  visit.redraw();
  if (!person.player) return;
  remember("avoids", true);
  const [path, token] = [`/api/me/avoided/${person.player}`, deviceToken()];
  lastChange = lastChange.then(async () => {
    try {
      await (how
        ? insist("PUT", path, { token, body: { how } })
        : insist("DELETE", path, { token }));
    } catch (error) {
      toast(explain(error), "bad");
      await refreshQuietly(visit);
    }
  });
}

/** @param {Visit} visit */
export async function openPeople(visit) {
  try {
    await lastChange;
    await refresh(visit);
  } catch (error) {
    return toast(explain(error), "bad");
  }

  /** @param {PersonAtTable} person */
  function row(person) {
    const { colour, player, how } = person;
    const name = nameAmong(person, visit.session.view.players);
    return h(
      "fieldset",
      { key: person.member },
      h("legend", null, shield(colour), " ", h("bdi", { translate: "no" }, name)),
      h(
        "div",
        { class: "row" },
        checkbox(t("mute"), how !== null, (on) => change(visit, person, on ? "muted" : null)),
        player &&
          checkbox(t("block"), how === "blocked", (on) =>
            change(visit, person, on ? "blocked" : "muted"),
          ),
        button(t("report"), () => openReport(visit, person, name), {
          class: "small",
          icon: "flag",
        }),
      ),
    );
  }

  function body() {
    const { players, status } = visit.view;
    const isHere = (/** @type {PersonAtTable} */ { colour }) =>
      visit.seated.some(({ seat }) => players[seat]?.colour === colour);
    return h(
      "div",
      { class: "stack" },
      people.filter((person) => !isHere(person)).map(row),
      h("p", { class: "soft" }, t("about"), " ", status === "lobby" && t("aboutLobby")),
    );
  }
  openDialog(() => t("title"), body, "people");
}

/**
 * @param {Visit} visit
 * @param {PersonAtTable} person
 * @param {string} name
 */
function openReport(visit, { member }, name) {
  let text = "";
  let isBusy = false;
  async function send() {
    if (isBusy) return;
    isBusy = true;
    try {
      const asked = { token: deviceToken(), body: { member, text } };
      await insist("POST", `${roomPath(visit.room)}/reports`, asked);
      dialog.close();
      await dialog.closed;
      toast(t("reported"), "good");
    } catch (error) {
      toast(explain(error), "bad");
    }
    isBusy = false;
  }
  const oninput = (/** @type {any} */ event) => {
    text = event.target.value;
  };
  const field = { rows: 3, maxlength: 500, dir: "auto", autofocus: true, oninput };
  const body = () =>
    form(
      send,
      "stack",
      h("label", { class: "field" }, t("why"), h("textarea", { ...field, value: text })),
      h("p", { class: "soft" }, t("reportAbout")),
      h("button", { class: "primary" }, t("send")),
    );
  const dialog = openDialog(() => t("reportTitle", { name }), body, "people");
}
