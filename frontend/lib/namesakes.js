// Players with one name are told apart by their colours: "Anne (blue)" and "Anne (green)".

import { translator } from "./i18n.js";

const t = translator("site");

/** @typedef {{name: string, colour: string}} Named */

/** Names that read alike are one name. @param {string} name */
const asRead = (name) =>
  name
    .normalize("NFKD")
    .replace(/\p{Cf}|[\u0300-\u036f]/gu, "")
    .toLowerCase();

/**
 * @param {Named} person
 * @param {readonly Named[]} company everyone at the same table
 */
export function nameAmong({ name, colour }, company) {
  const isShared = company.some(
    (other) => other.colour !== colour && asRead(other.name) === asRead(name),
  );
  return isShared ? t(`namesake.${colour}`, { name }) : name;
}

/**
 * The very same list, unless two of them have one name.
 * @template {Named} Player
 * @param {Player[]} players
 * @returns {Player[]}
 */
export function toldApart(players) {
  const names = players.map((player) => nameAmong(player, players));
  if (names.every((name, seat) => name === players[seat].name)) return players;
  return players.map((player, seat) => ({ ...player, name: names[seat] }));
}

/** @typedef {{player: string | null, name: string}} Person */

/**
 * Away from a table there are no colours, so a namesake gets the start of their public id.
 * @param {Person} person
 * @param {Person[]} people
 */
export function taggedAmong({ player, name }, people) {
  const read = asRead(name);
  const isShared = people.some((other) => other.player !== player && asRead(other.name) === read);
  return isShared && player ? `${name} #${player.slice(0, 4)}` : name;
}

/**
 * @template {Person} Each
 * @param {Each[]} people
 * @returns {Each[]}
 */
export const tagged = (people) =>
  people.map((person) => ({ ...person, name: taggedAmong(person, people) }));
