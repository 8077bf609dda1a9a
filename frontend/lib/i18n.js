// The page's language, and texts in it. Only the families that the page's modules name are
// fetched, and only in this language.

import languages from "../texts/languages.js";
import { recall, remember } from "./storage.js";
import { bestLanguage, fill, pluralsOf } from "./wording.js";

/** @import {Child} from "./dom.js" */
/** @import {Language, Text} from "./wording.js" */

/** @type {Set<() => void>} */
const listeners = new Set();
/** @type {Set<string>} */
const families = new Set();
/** By file, as in "fr/lobby". @type {Map<string, Record<string, Text>>} */
const loaded = new Map();
/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

let current = bestLanguage([String(recall("language", "")), ...navigator.languages], languages);
let wanted = current;
let plurals = pluralsOf(current.locale);
/** @type {Record<string, Intl.ListFormat>} */
const listFormats = {};
document.documentElement.lang = current.code;

export function language() {
  return current.code;
}

/**
 * Switches once the texts have come. If they do not, it rejects and nothing changes.
 * @param {string} code
 */
export async function setLanguage(code) {
  const chosen = bestLanguage([code], languages);
  wanted = chosen;
  await loadFamilies(chosen);
  if (wanted !== chosen) return;
  current = chosen;
  plurals = pluralsOf(chosen.locale);
  remember("language", chosen.code);
  document.documentElement.lang = chosen.code;
  for (const listener of listeners) listener();
}

/**
 * @param {() => void} listener
 * @returns {() => void} stops listening
 */
export function onLanguage(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * Fetches the texts of every module so far. A page's script awaits this before it draws, and
 * `fetched` does for a module that comes later. No other module should: Safari mishandles a
 * top-level await in a module that several others import.
 */
export function loadTexts() {
  return loadFamilies(current);
}

/** @param {Language} language */
async function loadFamilies({ code }) {
  const missing = () =>
    [...families].map((name) => `${code}/${name}`).filter((f) => !loaded.has(f));
  // A module may name another family meanwhile.
  while (missing().length > 0) await Promise.all(missing().map(loadFile));
}

/** @param {string} file */
function loadFile(file) {
  async function load() {
    const response = await fetch(`/static/texts/${file}.json`);
    if (!response.ok) throw new Error(`No texts at ${file}.json: ${response.status}`);
    loaded.set(file, await response.json());
  }
  const request = loading.get(file) ?? load().finally(() => loading.delete(file));
  loading.set(file, request);
  return request;
}

/**
 * Gives `t(key, params)`, a string; `t.nodes(key, params)`, whose params may be nodes; and
 * `t.has(key)`. A missing text is a console error, which fails the browser tests.
 * @param {string[]} names families of texts: "lobby" is `texts/en/lobby.json` and its translations
 */
export function translator(...names) {
  for (const name of names) families.add(name);

  /** @param {string} key */
  function find(key) {
    for (const name of names) {
      const texts = loaded.get(`${current.code}/${name}`);
      if (texts && Object.hasOwn(texts, key)) return texts[key];
    }
  }

  /**
   * @param {string} key
   * @param {Record<string, any>} [params]
   * @returns {Child[]}
   */
  function nodes(key, params = {}) {
    const text = find(key);
    if (text === undefined) console.error(`No "${current.code}" text for "${key}"`);
    return fill(text ?? key, params, plurals);
  }

  /**
   * @param {string} key
   * @param {Record<string, unknown>} [params]
   */
  const t = (key, params) => nodes(key, params).join("");
  return Object.assign(t, { nodes, has: (/** @type {string} */ key) => find(key) !== undefined });
}

/**
 * "A, B and C", in the page's language.
 * @param {string[]} items
 */
export function listOf(items) {
  listFormats[current.code] ??= new Intl.ListFormat(current.locale);
  return listFormats[current.code].format(items);
}
