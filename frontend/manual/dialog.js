/** The manual, opened over the table. */
import { openDialog } from "../lib/dialog.js";
import { loadStyles } from "../lib/files.js";
import { entryOf, openAt } from "./bookmark.js";
import { manual } from "./manual.js";
import { t } from "./prose.js";

/**
 * @param {import("../cards/set.js").CardSet} cards the set that the table plays with
 * @param {import("../types.js").View} [view]
 */
export async function openManual(cards, view) {
  const chosen = document.querySelector(".table .chosen[data-place]")?.getAttribute("data-place");
  await Promise.all(["/static/cards/face.css", "/static/manual/manual.css"].map(loadStyles));
  if (document.querySelector(".manual-dialog")) return;
  openDialog(
    () => t("title"),
    () => manual(cards, view),
    "manual-dialog",
  );
  const book = document.querySelector(".manual-dialog .manual");
  if (book instanceof HTMLElement) openAt(book, chosen ? passageOn(book, chosen) : null);
}

/** @param {Element} book @param {string} place as in `event:brigands.2` or `cathedral` */
function passageOn(book, place) {
  const [kind, card] = place.split(/[:.]/);
  if (kind === "activity" || kind === "event") return entryOf(book, card);
  return book.querySelector(`#manual-rules [data-part="${kind === "building" ? "place" : kind}"]`);
}
