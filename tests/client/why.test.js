import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sentences } from "../../frontend/hint/sentences.js";
import { fill } from "../../frontend/lib/wording.js";

function said(why, code = "en") {
  const read = (family) =>
    JSON.parse(
      readFileSync(new URL(`../../frontend/texts/${code}/${family}.json`, import.meta.url)),
    );
  const [texts, cards] = [read("why"), read("cards")];
  return sentences(why, {
    t: (key, params = {}) => fill(texts[key], params, new Intl.PluralRules(code)).join(""),
    list: (items) => new Intl.ListFormat(code === "en" ? "en-GB" : code).format(items),
    card: (id) => cards[`${id}.name`],
    name: (seat) => ["Aliénor", "Gautier"][seat],
    number: (number) => number.toLocaleString(code),
  }).replaceAll("\u00a0", " ");
}

const die = { id: 3, owner: 1, colour: "yellow", value: 6 };
const denies = { rival: 1, die, purpose: { action: "activate", card: "goldsmith" } };

test("a move is told by what it does, then by what it takes from a rival", () => {
  const why = { kind: "activate", vp: 2, deniers: -2, denies, lead: 3 };

  assert.equal(
    said(why),
    "This move gains 2 VP. It also takes the yellow 6 that Gautier would use for Goldsmith.",
  );
  assert.equal(
    said(why, "fr"),
    "Ce coup rapporte 2 PV. De plus, il prend le 6 jaune dont Gautier se servirait pour « Orfèvre ».",
  );
});

test("a lead is claimed only beyond the search's noise", () => {
  assert.match(
    said({ kind: "farm", deniers: 1, lead: 1.5 }),
    /^This move gains 1 denier\. .* 1\.5 VP/,
  );
  assert.match(said({ kind: "farm", deniers: 1, lead: 0.2 }), /about as good/);
  assert.equal(said({ kind: "farm", deniers: 1 }), "This move gains 1 denier.");
});

test("every reason has words in both languages, in two sentences at most", () => {
  const purposes = [
    { action: "fight", card: "war" },
    { action: "place", card: "palace" },
    { action: "build" },
    { action: "farm" },
  ];
  const reasons = [
    { kind: "concede", vp: -2 },
    { kind: "pass", deniers: 2 },
    { beats: [5, 2], influence: 2 },
    { turns: [6] },
    { rerolls: die },
    { rerolls: die, saving_faces: 3 },
    { counters: "war", cubes: 2, character: "henry_i" },
    { fights: "war", cubes: 1 },
    { stores: "monk", cubes: 2 },
    { hires: "monk", stores: "monk", cubes: 2 },
    { cubes: 3 },
    { shots: 4 },
    { levels: [1, 2] },
    { workforce: "red", expels: 0 },
    { expels: -1 },
    ...purposes.map((prepares) => ({ vp: 1, prepares, denies, lead: 2 })),
    { denies: { rival: 1, purpose: purposes[0] } },
    {},
  ];
  for (const code of ["en", "fr"]) {
    const texts = reasons.map((why) => said({ kind: "activate", ...why }, code));

    assert.equal(new Set(texts).size, reasons.length);
    for (const text of texts) {
      assert.match(text, /^[^.]+\.( [^.]+\.)?$/);
      assert.doesNotMatch(text, /undefined|\{| {2}| \./);
    }
  }
});
