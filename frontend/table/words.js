// How the table names sides, amounts and dice, on screen and to a screen reader.

import { coin, die, influence, shield, vp } from "../art/pieces.js";
import { cardName } from "../cards/words.js";
import { h } from "../lib/dom.js";
import { language, translator } from "../lib/i18n.js";
import { explain } from "../net/refusals.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Origin, Owner, Refusal, Resource, View} from "../types.js" */

export const t = translator("table");
const refusals = translator("refusals");

export const NEUTRAL = -1;
/** @type {Resource[]} */
export const RESOURCES = ["deniers", "influence", "vp"];
const TOKENS = { deniers: coin, influence, vp };

/** @param {View} view @param {Owner} owner */
export const sideOf = (view, owner) => view.players[owner] ?? view.neutral;

/** @param {View} view @param {Owner} owner */
export const colourOf = (view, owner) =>
  view.players[owner]?.colour ?? (view.solo ? "king" : "grey");

/** @param {View} view @param {Owner} owner */
export const nameOf = (view, owner) =>
  view.players[owner]?.name ?? t(view.solo ? "king" : "neutral");

/** Those who score: the seats, and the King if he plays. @param {View} view */
export const contenders = (view) => [...view.players.keys(), ...(view.solo ? [NEUTRAL] : [])];

/** A side's arms and name. @param {View} view @param {Owner} owner */
export function who(view, owner, name = nameOf(view, owner)) {
  const colour = colourOf(view, owner);
  return h("span", { class: "who", "data-colour": colour }, shield(colour), h("bdi", null, name));
}

/** @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : number > 0 ? `+${number}` : "0");

/** A number beside its token. @param {Resource} resource @param {number} n */
export function amount(resource, n, figure = String(n)) {
  const unit = t(`unit.${resource}`, { n: Math.abs(n) });
  return h("span", { class: "amount" }, figure, TOKENS[resource](unit));
}

/** A gain or a loss, beside its token. @param {Resource} resource @param {number} n */
export const change = (resource, n) =>
  h("span", { class: n < 0 ? "loss" : "gain" }, amount(resource, n, signed(n)));

/** A gain or a loss, with its unit also spelled out. @param {Resource} resource @param {number} n */
export const changeInWords = (resource, n) =>
  h(
    "span",
    { class: ["amount", n < 0 ? "loss" : "gain"] },
    TOKENS[resource](),
    `${signed(n)} ${t(`unit.${resource}`, { n: Math.abs(n) })}`,
  );

/** @param {{colour: string, value: number}} face */
export const dieName = ({ colour, value }) => t(`die.${colour}`, { value });

/** @param {{colour: string, value: number}[]} faces */
export const drawnDice = (faces) =>
  h(
    "span",
    { class: "drawn-dice" },
    faces.map((face) => die(face.colour, face.value, dieName(face))),
  );

/** @param {number[]} values */
export const blackDice = (values) => drawnDice(values.map((value) => ({ colour: "black", value })));

/** @param {string} id */
export const named = (id) => h("b", null, cardName(id));

/** @param {Child[]} items @param {string} separator @returns {Child[]} */
export const joined = (items, separator) =>
  items.filter(Boolean).map((item, index) => [index > 0 && separator, item]);

/** What a screen reader would say of some nodes. @param {Child} nodes */
export const spoken = (nodes) =>
  textOf(nodes)
    .replace(/ +/g, " ")
    .replace(/ ([,.])/g, "$1")
    .trim();

/** @param {Child} node @returns {string} */
function textOf(node) {
  if (node === null || node === undefined || typeof node === "boolean") return "";
  if (typeof node !== "object") return String(node);
  if (node instanceof Node) return node.textContent ?? "";
  if (!("tag" in node)) return node.map(textOf).join("");
  if (node.props["aria-label"]) return ` ${node.props["aria-label"]} `;
  return node.props["aria-hidden"] ? "" : textOf(node.children);
}

/** @param {View} view @param {Origin} origin */
export function originName(view, origin) {
  if (origin.from === "activity") return t("origin.activity", { card: cardName(origin.activity) });
  if (!("building" in origin)) return t(`origin.${origin.from}`);
  const building = cardName(origin.building);
  if (origin.from === "expelled") return t("origin.expelled", { building });
  return spaceName(view, origin.building, origin.space);
}

/** @param {View} view @param {import("../types.js").BuildingName} name @param {number} space */
export function spaceName(view, name, space) {
  const { rows } = view.plans[name];
  const width = view.buildings[name].spaces.length / rows.length;
  return t(width > 1 ? "space.inRow" : "space.alone", {
    building: cardName(name),
    values: rows[Math.floor(space / width)].join("-"),
    place: (space % width) + 1,
  });
}

/** @param {View} view @param {string} target */
export function targetName(view, target) {
  const [kind, id, space] = target.split(":");
  if (kind === "space") return spaceName(view, /** @type {"palace"} */ (id), Number(space));
  if (id) return cardName(id.split(".")[0]);
  return t.has(`target.${kind}`) ? t(`target.${kind}`) : cardName(kind);
}

/** Why the rules refuse. @param {Refusal} refusal */
export function refusalText({ reason, details }) {
  const colours = [details.colours ?? []].flat().map((colour) => refusals(`colour.${colour}`));
  return refusals(reason, {
    ...details,
    colours: new Intl.ListFormat(language(), { type: "disjunction" }).format(colours),
    activity: details.activity && cardName(String(details.activity)),
  });
}

/** Why a move that was sent was not made. @param {any} error */
export const failureText = (error) =>
  error.code === "illegal" ? refusalText(error) : explain(error);
