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
/** The seats and the speakers as they stood when the server was last asked who is muted. */
let askedFor = "";

/** All that tells who wrote a line of chat that has no `member`.
 * @param {{colour: string, name: string}} speaker */
const speakerKey = ({ colour, name }) => `${colour} ${name}`;

/** Each muted `member`, under that number and under their `speakerKey`.
 * @param {string} room @returns {Record<string, number>} */
const mutedAt = (room) => recall(`muted.${room}`, {});

/** A player who left and sat down again is two members.
 * @param {PersonAtTable} one @param {PersonAtTable} other */
const isSame = (one, other) =>
  one.player ? one.player === other.player : one.member === other.member;

/** Whether the device's player sits here, and someone else does or has spoken.
 * @param {Visit} visit */
export function hasCompany(visit) {
  if (!visit.seated.some(({ isOwn }) => isOwn)) return false;
  const { players } = visit.session.view;
  if (players.some(({ bot }, seat) => !bot && !visit.held(seat))) return true;
  const own = players.filter((_, seat) => visit.held(seat)).map(speakerKey);
  return visit.session.chat.some(
    ({ colour, name }) => colour && !own.includes(speakerKey({ colour, name })),
  );
}

/** Learns who is muted, again whenever the people change. @param {Visit} visit */
export async function keepMutesFresh(visit) {
  const { view, chat } = visit.session;
  const newest = Math.max(...chat.map(({ member }) => member ?? -1));
  const company = [...view.players.map(speakerKey), newest].join();
  if (company === askedFor || !hasCompany(visit)) return;
  askedFor = company;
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
    ? [...known, [key, person.member], [person.member, person.member]]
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
  for (const each of people.filter((other) => isSame(person, other))) {
    each.how = how;
    applyToChat(visit, each);
  }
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
    const { colour, player, how, left } = person;
    const name = nameAmong(person, visit.session.view.players);
    return h(
      "fieldset",
      { key: person.member },
      h(
        "legend",
        null,
        shield(colour),
        " ",
        h("bdi", { translate: "no" }, name),
        left && ` ${t("left")}`,
      ),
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
    const isHere = (/** @type {PersonAtTable} */ { colour, left }) =>
      !left && visit.seated.some(({ seat }) => players[seat]?.colour === colour);
    const once = people.filter((one) => people.find((other) => isSame(one, other)) === one);
    return h(
      "div",
      { class: "stack" },
      once.filter((person) => !isHere(person)).map(row),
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
