// Every language is as complete as English.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import languages from "../../frontend/texts/languages.js";

const TEXTS = new URL("../../frontend/texts/", import.meta.url);

const filesOf = (code) => readdirSync(new URL(code, TEXTS)).sort();
const forms = (text) => (typeof text === "string" ? [text] : Object.values(text));
const placeholders = (text) => new Set(forms(text).flatMap((form) => form.match(/\{\w+\}/g) ?? []));

/** Every text of a language, by "file: key", without the notes for translators. */
function textsOf(code) {
  const entries = (file) =>
    Object.entries(JSON.parse(readFileSync(new URL(`${code}/${file}`, TEXTS), "utf8")))
      .filter(([key]) => key !== "//")
      .map(([key, text]) => [`${file}: ${key}`, text]);
  return new Map(filesOf(code).flatMap(entries));
}

const english = textsOf("en");

test("the list names every folder", () => {
  const folders = filesOf(".").filter((name) => name !== "languages.js");

  assert.deepEqual(folders, languages.map(({ code }) => code).sort());
});

for (const { code, name, locale } of languages) {
  const texts = textsOf(code);

  test(`${name} has no blank text`, () => {
    for (const [key, text] of texts) assert.ok(forms(text).every(Boolean), key);
  });

  test(`${name} has a plural form for every count that a game can reach, and no stray one`, () => {
    const plurals = new Intl.PluralRules(locale);
    const needed = new Set(Array.from({ length: 1000 }, (_, n) => plurals.select(n))).add("other");
    const allowed = ["=0", ...plurals.resolvedOptions().pluralCategories];
    for (const [key, text] of texts) {
      if (typeof text === "string") continue;
      for (const form of needed) assert.ok(form in text, `${key} lacks "${form}"`);
      for (const form in text) assert.ok(allowed.includes(form), `${key} has "${form}"`);
    }
  });

  if (code === "en") continue;

  test(`${name} has the texts of English, with the same placeholders`, () => {
    for (const key of texts.keys()) assert.ok(english.has(key), `English lacks ${key}`);
    for (const [key, text] of english) {
      assert.ok(texts.has(key), `${name} lacks ${key}`);
      assert.deepEqual([key, placeholders(texts.get(key))], [key, placeholders(text)]);
    }
  });

  test(`no English sentence stands in for one in ${name}`, () => {
    for (const [key, text] of english) {
      // Names, with their capitals, may well be the same in both.
      const words =
        forms(text)
          .at(-1)
          .match(/(?<![{\p{L}\w])[a-z]{2,}/gu) ?? [];
      if (words.length >= 2) assert.notDeepEqual(texts.get(key), text, `${key} is in English`);
    }
  });
}
