/** The manual, opened over the table. */
import { openDialog } from "../lib/dialog.js";
import { loadStyles } from "../lib/files.js";
import { manual } from "./manual.js";
import { t } from "./prose.js";

/** @param {import("../cards/set.js").CardSet} cards the set that the table plays with
 * @param {import("../types.js").View} [_view] */
export async function openManual(cards, _view) {
  await Promise.all(["/static/cards/face.css", "/static/manual/manual.css"].map(loadStyles));
  if (document.querySelector(".manual-dialog")) return;
  openDialog(
    () => t("title"),
    () => manual(cards),
    "manual-dialog",
  );
}
