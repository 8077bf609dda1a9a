// Fetching texts, over a network that the test answers by hand.

import assert from "node:assert/strict";
import { test } from "node:test";

let pages = 0;

/** A fresh copy of the module, as in an English browser's new page. */
async function newPage() {
  const asked = new Map();
  globalThis.document = { documentElement: {} };
  Object.defineProperty(globalThis, "navigator", {
    value: { languages: ["en"] },
    configurable: true,
  });
  globalThis.fetch = (url) =>
    new Promise((resolve) => asked.set(url.match(/texts\/(.*)\.json/)[1], resolve));
  async function answer(file, ok = true) {
    asked.get(file)({ ok, json: async () => ({ word: file }) });
    await new Promise(setImmediate);
  }
  (await import("../../frontend/lib/storage.js")).remember("language", null);
  const i18n = await import(`../../frontend/lib/i18n.js?page=${pages++}`);
  const t = i18n.translator("site");
  i18n.loadTexts();
  await answer("en/site");
  return { ...i18n, t, answer };
}

test("a switch that fails changes nothing, and can be tried again", async () => {
  const { setLanguage, t, answer } = await newPage();

  await Promise.all([assert.rejects(setLanguage("fr")), answer("fr/site", false)]);
  assert.equal(t("word"), "en/site");

  await Promise.all([setLanguage("fr"), answer("fr/site")]);
  assert.equal(t("word"), "fr/site");
});

test("the last choice wins, though an earlier one's texts come later", async () => {
  const { setLanguage, language, answer } = await newPage();

  await Promise.all([setLanguage("fr"), setLanguage("en"), answer("fr/site")]);

  assert.equal(language(), "en");
});

test("a switch waits for a family that was named while it was under way", async () => {
  const { setLanguage, language, translator, answer } = await newPage();

  setLanguage("fr");
  const late = translator("lobby");
  await answer("fr/site");
  assert.equal(language(), "en");

  await answer("fr/lobby");
  assert.equal(late("word"), "fr/lobby");
});
