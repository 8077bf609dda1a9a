// Each fact as a sentence, with dice drawn as dice.

import { cardLine } from "../../cards/words.js";
import { h } from "../../lib/dom.js";
import { translator } from "../../lib/i18n.js";

import { amount, blackDice, drawnDice, joined, NEUTRAL, named, who } from "../words.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Die, Facts, Owner, View} from "../../types.js" */
/** @import {Line} from "./story.js" */

export const t = translator("log");

/** The King's two dice belong to no colour. @param {number[]} values */
const plainDice = (values) => drawnDice(values.map((value) => ({ colour: "white", value })));

/**
 * A group's dice, naming the rivals who lost some to it.
 * @param {View} view @param {Owner} buyer @param {Die[]} dice
 */
function diceBySeller(view, buyer, dice) {
  const sellers = [...view.players.keys()].filter((seat) => seat !== buyer);
  const others = dice.filter(({ owner }) => !sellers.includes(owner));
  const bought = sellers.map((seller) => {
    const sold = dice.filter(({ owner }) => owner === seller);
    return sold.length > 0 && t.nodes("bought", { dice: drawnDice(sold), who: who(view, seller) });
  });
  return joined([others.length > 0 && drawnDice(others), ...bought], " + ");
}

/**
 * For each kind of fact, what its text needs beyond `who`, `card`, `where` and `dice`.
 * A `variant` picks among its texts; null leaves the fact untold.
 * @type {{[Type in keyof Facts]?: (fact: Facts[Type], view: View) => Record<string, any> | null}}
 */
const PARAMS = {
  game_began: ({ start_player }, view) => ({
    variant: !view.solo && view.pile.length > 0 && "open",
    who: who(view, start_player),
    card: view.pile.map(named),
  }),
  round_began: ({ start_player, revealed }, view) => ({
    variant: revealed.length > 0 && "revealing",
    who: who(view, start_player),
    cards: joined(revealed.map(named), ", "),
  }),

  changed: () => null,
  paid: () => null,
  volley_began: () => null,
  workforce_rolled: ({ dice }, view) => ({
    districts: joined(
      [...view.players.keys(), NEUTRAL].map((owner) => {
        const own = dice.filter((die) => die.owner === owner);
        return own.length > 0 && h("span", { class: "sum" }, who(view, owner), " ", drawnDice(own));
      }),
      " ",
    ),
  }),
  event_struck: ({ card }, view) => ({ effect: cardLine(card, view) }),
  event_rolled: ({ building, value }, view) => ({
    dice: drawnDice([{ colour: view.plans[building].colour, value }]),
  }),
  black_dice_rolled: ({ values }) => ({ dice: blackDice(values), n: values.length }),
  defended: ({ black, dice }) => ({
    variant: dice.length === 0 && "bare",
    black: blackDice(black),
  }),
  conceded: ({ value }) => ({ black: blackDice([value]) }),
  acted: ({ owner, action, target, group, times }, view) => ({
    variant: action,
    where: action === "place" && t(`in.${target.split(":")[1]}`),
    n: times,
    dice: [diceBySeller(view, owner, group.dice), group.cube && [" + ", named(group.cube)]],
  }),
  hired: ({ activity, vp }) => ({ card: named(activity), worth: amount("vp", vp) }),
  entered: sideVariant,
  expelled: sideVariant,
  built: sideVariant,
  unbuilt: sideVariant,
  cube_removed: sideVariant,
  cubes_stored: ({ cubes }) => ({ n: cubes }),
  cubes_placed: (fact, view) => ({ ...sideVariant(fact, view), n: fact.cubes }),
  cubes_lost: ({ cubes }) => ({ n: cubes }),
  shot: ({ value, hit }) => ({ variant: hit ? "hit" : "missed", dice: blackDice([value]) }),
  countered: ({ taker }, view) => ({
    variant: taker !== null && "taken",
    who: taker !== null && who(view, taker),
  }),
  passed: ({ deniers }) => ({
    variant: deniers > 0 && "paid",
    deniers: amount("deniers", deniers),
  }),
  rerolled: ({ die, was }, view) => ({
    who: who(view, die.owner),
    was: drawnDice([{ ...die, value: was }]),
    dice: drawnDice([die]),
  }),
  king_scouted: (_, view) => ({ who: who(view, NEUTRAL) }),
  king_acted: ({ values, action, dice }, view) => ({
    who: who(view, NEUTRAL),
    roll: plainDice(values),
    sum: values[0] + values[1],
    action: t(`king.${action}`),
    dice: diceBySeller(view, NEUTRAL, dice),
    variant: dice.length > 0 && "spending",
  }),
  character_scored: ({ character }) => ({ card: named(character) }),
  seat_claimed: ({ taken_back }) => ({ variant: taken_back && "taken_back" }),
  stand_in_began: ({ cause }) => ({ variant: cause }),
};

/** The neutral side is nobody, and takes other words. @param {{owner: Owner}} fact @param {View} view */
function sideVariant({ owner }, view) {
  return { variant: owner === NEUTRAL && !view.solo && "neutral" };
}

/**
 * @param {View} view
 * @param {Line["deed"]} fact
 * @param {Line} [line] the line in which the fact is an effect
 * @returns {Child}
 */
export function sentence(view, fact, line) {
  const fields = /** @type {Record<string, any>} */ (fact);
  const describe = /** @type {Record<string, Function | undefined>} */ (PARAMS)[fact.type];
  const own = describe ? describe(fact, view) : {};
  const repeatsDeed =
    line?.deed.type === "acted" && ["entered", "cubes_placed", "built"].includes(fact.type);
  if (!own || repeatsDeed) return null;
  const owner = fields.owner ?? fields.seat;
  // An effect of someone's own deed does not name him again.
  const again = line?.owner !== undefined && line.owner === owner && `${fact.type}.own`;
  const key = again && t.has(again) ? again : [fact.type, own.variant].filter(Boolean).join(".");
  if (!t.has(key)) return null;
  return t.nodes(key, {
    ...fields,
    who: owner !== undefined && who(view, owner),
    card: fields.card && named(fields.card),
    where: fields.building && t(`in.${fields.building}`),
    dice: fields.dice && drawnDice(fields.dice),
    ...own,
  });
}
