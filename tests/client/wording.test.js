import assert from "node:assert/strict";
import { test } from "node:test";
import { bestLanguage, fill } from "../../frontend/lib/wording.js";

const said = (text, locale, counts) =>
  counts.map((n) => fill(text, { n }, new Intl.PluralRules(locale)).join("")).join(" ");

test("each plural category has its form", () => {
  const forms = { zero: "z", one: "o", two: "t", few: "f", many: "m", other: "x" };

  assert.equal(said(forms, "ar", [0, 1, 2, 3, 11, 100]), "z o t f m x");
  assert.equal(said(forms, "en", [0, 1, 2]), "x o x");
  assert.equal(said(forms, "fr", [0, 1, 2]), "o o x");
});

test("words for none at all are not the category zero, which in Latvian holds ten", () => {
  assert.equal(said({ "=0": "none", zero: "z{n}", other: "x" }, "lv", [0, 10]), "none z10");
});

test("a category with no form of its own takes the general one", () => {
  assert.equal(said({ one: "o", other: "x" }, "fr", [1_000_000]), "x");
});

test("a parameter is neither turned into a string nor read for placeholders", () => {
  const node = { tag: "b" };

  assert.deepEqual(fill("{a} & {b}", { a: node, b: "{a}" }), ["", node, " & ", "{a}", ""]);
});

test("the first wish that can be met chooses the language, by whole subtags", () => {
  const languages = ["en", "fr", "pt", "pt-BR"].map((code) => ({ code }));
  const best = (...wishes) => bestLanguage(wishes, languages).code;

  assert.equal(best("", "de", "FR-ch", "en"), "fr");
  assert.equal(best("pt-br"), "pt-BR");
  assert.equal(best("pt-PT"), "pt");
  assert.equal(best("fry"), "en");
});
