// The dialog that shows the seed's fingerprint, and once the game is over the seed itself.

import { icon } from "../art/icons.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { notedFingerprint } from "./fingerprint.js";
import { checkRolls, fingerprintOf } from "./rolls.js";
import { t } from "./words.js";

/** @import {Replay, Seal} from "./replay.js" */

/**
 * @param {Seal} seal
 * @param {{facts: import("../types.js").Fact[]}[]} moves all that was told of the game
 * @param {string | null} room
 * @param {Replay["source"]} source
 */
export function openSeedDialog(
  { seed, seed_hash: fingerprint, fixed_deal, practice },
  moves,
  room,
  source = "room",
) {
  const hashed = seed === null ? null : fingerprintOf(seed);
  const checked =
    seed === null
      ? null
      : checkRolls(seed, practice ? sinceTakingOver(moves) : moves.flatMap(({ facts }) => facts));
  const noted = room && notedFingerprint(room);
  const dice = checked?.rolls ? checked : null;
  const agrees = hashed === fingerprint && dice && dice.wrongIn === null;
  const body = () => [
    h("p", null, t(seed === null ? "sealBefore" : "sealAfter")),
    fixed_deal && h("p", { class: "notice" }, t("fixedDeal")),
    h(
      "dl",
      null,
      h("dt", null, t("fingerprint")),
      h("dd", null, h("code", { class: "fingerprint" }, groups(fingerprint))),
      h("dt", null, t("seed")),
      h("dd", null, seed === null ? t("seedSecret") : h("code", { class: "seed" }, seed)),
    ),
    hashed && finding("hashed", hashed === fingerprint),
    dice && finding("rolled", dice.wrongIn === null, { n: dice.rolls, round: dice.wrongIn }),
    noted && (seed !== null || noted !== fingerprint) && finding("noted", noted === fingerprint),
    source === "verified_file" && finding("verified", true),
    source === "older_file" && h("p", { class: "notice" }, t("olderRules")),
    h("p", null, t.nodes("sealHow", { command: h("code", null, t("command")) })),
    agrees && h("p", { class: "soft" }, t(noted === fingerprint ? "sealLimit" : "sealUnseen")),
  ];
  openDialog(() => t("checkDice"), body, "seed-dialog");
}

/**
 * A practice game opens with another game's facts, whose rolls came from that game's seed.
 * @param {{facts: import("../types.js").Fact[]}[]} moves
 */
function sinceTakingOver([earlier, ...moves]) {
  const bearings = earlier.facts.filter(({ type }) =>
    ["round_began", "volley_began"].includes(type),
  );
  return [...bearings, ...moves.flatMap(({ facts }) => facts)];
}

/** Easier to compare by eye, and still one word when copied. @param {string} digits */
function groups(digits) {
  return digits.match(/.{1,8}/g)?.map((group) => h("span", null, group));
}

/** @param {string} name @param {boolean} holds @param {Record<string, unknown>} [params] */
function finding(name, holds, params) {
  return h(
    "p",
    { class: ["finding", holds ? "holds" : "notice bad"] },
    icon(holds ? "check" : "warning"),
    t(holds ? name : `${name}.not`, params),
  );
}
