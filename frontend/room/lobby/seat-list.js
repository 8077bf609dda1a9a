// The lobby's seats, and what their holders and the host can do with them.

import { shield } from "../../art/pieces.js";
import { botFace } from "../../art/scenes.js";
import { confirmed, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { button, form, iconButton, PendingValue, segments } from "../../lib/forms.js";
import { fetched } from "../../lib/lazy.js";
import { nameField } from "../../lib/name-field.js";
import { remember } from "../../lib/storage.js";
import { explain } from "../../net/refusals.js";
import { seatMark } from "../presence.js";
import { siteText, t } from "../words.js";
import { seatForm } from "./sit-down.js";
import { lobbyText } from "./words.js";

/** @typedef {import("../visit.js").Visit} Visit */

/** @type {import("../../net/schema.js").ChooseColour["colour"][]} */
const COLOURS = ["blue", "green", "orange", "purple"];
const LEVELS = ["easy", "normal", "hard", "master"];

/** @param {import("../../net/wire").RoomView} view */
export const freeSeats = ({ options, players }) =>
  (options.solo ? 1 : (options.table_size ?? COLOURS.length)) - players.length;

/** @param {import("../../net/wire").RoomView} view */
export const hasFreeSeat = (view) => freeSeats(view) > 0;

/** Its seats are kept for people, until its host unlists it. @param {import("../../net/wire").RoomView} view */
export const isForStrangers = ({ options }) => options.listed && options.table_size !== null;

/** @param {Visit} visit */
export function seatList(visit) {
  const { view } = visit;
  const free = Array.from({ length: freeSeats(view) }, () =>
    h("li", { class: "vacant" }, shield("grey"), lobbyText("freeSeat")),
  );
  const taken = view.players.map((_, seat) => takenSeat(visit, seat));
  return [
    h("ul", { class: "lobby-seats", "aria-label": lobbyText("seats") }, taken, free),
    view.you !== null && hasFreeSeat(view) && !isForStrangers(view) && additions(visit),
  ];
}

/**
 * @param {Visit} visit
 * @param {number} seat
 */
function takenSeat(visit, seat) {
  const { players, host, you } = visit.view;
  const { name, colour, bot } = players[seat];
  const held = visit.held(seat);
  const roles = [
    held && lobbyText(seat === you ? "you" : "here"),
    seat === host && lobbyText("host"),
    visit.view.learning.includes(seat) && lobbyText("learning"),
    bot && lobbyText("bot", { level: siteText(`level.${bot}`) }),
  ];
  const named = { name: visit.nameOf(seat) };
  return h(
    "li",
    { "data-colour": colour },
    shield(colour, lobbyText(colour)),
    h(
      "span",
      { class: "sitter" },
      h("bdi", null, name),
      !bot && seatMark(visit, seat),
      h("small", { class: "soft" }, roles.filter(Boolean).join(" · ")),
    ),
    bot && botFace(bot),
    held && iconButton("edit", lobbyText("edit", named), () => openSeat(visit, held)),
    !held &&
      you === host &&
      iconButton("close", lobbyText("remove", named), () => remove(visit, seat)),
  );
}

/** @param {Visit} visit */
function additions(visit) {
  const { you, host } = visit.view;
  const bots = LEVELS.map((level) =>
    button(
      [botFace(level), siteText(`level.${level}`)],
      () => visit.attempt({ type: "add_bot", level }),
      {
        title: siteText(`level.${level}.about`),
      },
    ),
  );
  return [
    you === host &&
      h(
        "fieldset",
        { class: "add-bot" },
        h("legend", null, lobbyText("addBot")),
        h("div", { class: "row" }, bots),
      ),
    button(lobbyText("addNeighbour"), () => openNeighbour(visit), { class: "quiet", icon: "plus" }),
  ];
}

/**
 * @param {Visit} visit
 * @param {number} seat
 */
async function remove(visit, seat) {
  const { bot, colour } = visit.view.players[seat];
  const named = { name: visit.nameOf(seat) };
  const question = {
    title: lobbyText("remove", named),
    text: lobbyText("removeWhy", named),
    yes: lobbyText("removeYes"),
  };
  if (!bot && !(await confirmed(question))) return;
  // Seats shift if someone leaves while the question stands.
  const now = visit.view.players.findIndex((player) => player.colour === colour);
  if (now >= 0) visit.attempt({ type: "remove", seat: now });
}

/** @param {Visit} visit */
function openNeighbour(visit) {
  const neighbourForm = seatForm(visit, () => dialog.close());
  const dialog = openDialog(
    () => lobbyText("addNeighbour"),
    () => [h("p", null, lobbyText("neighbourAbout")), neighbourForm()],
  );
}

/**
 * @param {Visit} visit
 * @param {import("../device-seats.js").HeldSeat} opened
 */
function openSeat(visit, opened) {
  const state = { name: visit.session.view.players[opened.seat].name, error: "" };
  /** @type {PendingValue<(typeof COLOURS)[number]>} */
  const pendingColour = new PendingValue();
  /** Seats shift when someone leaves, but what holds them does not. */
  const find = () =>
    visit.seated.find(({ token, isOwn }) => (opened.isOwn ? isOwn : token === opened.token));

  async function save() {
    try {
      await opened.send({ type: "rename", name: state.name });
      if (opened.isOwn || visit.seated.length === 1) remember("name", state.name.trim());
      dialog.close();
    } catch (error) {
      state.error = explain(error);
      dialog.redraw();
    }
  }

  /** @param {import("../../lib/dialog.js").Dialog} self */
  function body(self) {
    const { players, status } = visit.view;
    const held = find();
    if (!held || status !== "lobby") return void self.close();
    const you = held.seat;
    const colours = COLOURS.map((value) => ({
      value,
      label: [shield(value), lobbyText(value)],
      disabled: players.some(({ colour, bot }, seat) => colour === value && !bot && seat !== you),
    }));
    const change = (/** @type {string} */ name) => Object.assign(state, { name, error: "" });
    return form(
      save,
      "stack",
      nameField({ value: state.name, error: state.error, change }),
      segments(lobbyText("colour"), colours, pendingColour.or(players[you].colour), (colour) => {
        const answer = visit.attempt({ type: "choose_colour", colour }, held);
        return pendingColour.showUntil(colour, answer, visit.redraw);
      }),
      button(t("seatLink"), () => showSeatLink(visit, held), { class: "quiet", icon: "qr" }),
      h(
        "div",
        { class: "actions" },
        button(lobbyText("leave"), () => visit.attempt({ type: "leave" }, held)),
        h("button", { class: "primary" }, lobbyText("save")),
      ),
    );
  }

  const dialog = openDialog(() => lobbyText("editTitle"), body, "own-seat");
}

/** @type {typeof import("../seat-link.js").openSeatLink} */
async function showSeatLink(visit, held) {
  await (await fetched(import("../seat-link.js")))?.openSeatLink(visit, held);
}
