// The dialog that shows the seed's fingerprint, and once the game is over the seed itself.

import { icon } from "../art/icons.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { notedFingerprint } from "./fingerprint.js";
import { t } from "./words.js";

/** @import {Replay, Seal} from "./replay.js" */

/** @param {Seal} seal @param {string | null} room @param {Replay["source"]} source */
export async function openSeedDialog(
  { seed, seed_hash: fingerprint, fixed_deal },
  room,
  source = "room",
) {
  const hashed = seed === null ? null : await sha256(seed);
  const noted = room && notedFingerprint(room);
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
    noted && (seed !== null || noted !== fingerprint) && finding("noted", noted === fingerprint),
    source === "verified_file" && finding("verified", true),
    source === "older_file" && h("p", { class: "notice" }, t("olderRules")),
    h("p", null, t.nodes("sealHow", { command: h("code", null, t("command")) })),
    h("p", { class: "soft" }, t("sealLimit")),
  ];
  openDialog(() => t("checkDice"), body, "seed-dialog");
}

/** Easier to compare by eye, and still one word when copied. @param {string} digits */
function groups(digits) {
  return digits.match(/.{1,8}/g)?.map((group) => h("span", null, group));
}

/** @param {string} name @param {boolean} holds */
function finding(name, holds) {
  return h(
    "p",
    { class: ["finding", holds ? "holds" : "notice bad"] },
    icon(holds ? "check" : "warning"),
    t(holds ? name : `${name}.not`),
  );
}

/** Null over plain HTTP, where browsers withhold their hashing. @param {string} text */
async function sha256(text) {
  if (!crypto.subtle) return null;
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
