// Fetches what a rated or league table shows, so that no other table pays for it.

import { fetched } from "../lib/lazy.js";

/** @type {typeof import("../ratings/at-table.js") | null | undefined} */
let module;

/** Null at other tables, and until it has come. @param {import("./visit.js").Visit} visit */
export function ratingsFor(visit) {
  const { options, league } = visit.view;
  if (!(options.rated || league)) return null;
  if (module === undefined) {
    module = null;
    fetched(import("../ratings/at-table.js")).then((found) => {
      module = found;
      visit.redraw();
    });
  }
  return module;
}
