// Screens that are fetched when first needed, over a network that may be down just then.

import { loadTexts } from "./i18n.js";

const LOOK_EVERY_MS = 2000;
/** A script that never comes must not keep the page reloading. */
const RELOAD_AT_MOST_EVERY_MS = 60_000;

let waiting = false;

/**
 * The module once its texts are here too, or null if either did not come. A browser may never ask
 * for it again on this page, so the page then reloads as soon as the server answers.
 * A module with a style sheet exports `loadStyles`'s promise as `styled`, which is awaited too.
 * @template Module
 * @param {Promise<Module>} importing
 * @returns {Promise<Module | null>}
 */
export async function fetched(importing) {
  try {
    const module = await importing;
    await loadTexts();
    await /** @type {{styled?: Promise<unknown>}} */ (module).styled;
    return module;
  } catch (error) {
    console.error(error);
    if (!waiting) setTimeout(reloadIfReachable, LOOK_EVERY_MS);
    waiting = true;
    return null;
  }
}

/**
 * For a part of a page that few visits draw. What this returns gives the module, or else null: it
 * then fetches the module, and redraws once that has come.
 * @template Module
 * @param {() => Promise<Module>} load
 */
export function whenDrawn(load) {
  /** @type {Module | null | undefined} */
  let module;
  return (/** @type {() => void} */ redraw) => {
    if (module === undefined) {
      module = null;
      fetched(load()).then((found) => {
        module = found;
        if (found) redraw();
      });
    }
    return module;
  };
}

async function reloadIfReachable() {
  const due = Date.now() - (history.state?.reloadedAt ?? 0) > RELOAD_AT_MOST_EVERY_MS;
  const asking = { signal: AbortSignal.timeout(5 * LOOK_EVERY_MS) };
  const answer = due ? await fetch("/healthz", asking).catch(() => null) : null;
  if (!answer?.ok) return void setTimeout(reloadIfReachable, LOOK_EVERY_MS);
  history.replaceState({ ...history.state, reloadedAt: Date.now() }, "");
  location.reload();
}
