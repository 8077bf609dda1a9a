// Downloading all of one's data, and deleting oneself.

import { confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { saveAs } from "../lib/files.js";
import { button } from "../lib/forms.js";
import { request } from "../net/api.js";
import { forgetPlayer } from "./me.js";
import { oneAtATime, panel } from "./sections.js";
import { t } from "./words.js";

const PATIENCE_MS = 120_000;

/** @type {import("./sections.js").Section} */
export function dataSection({ me }) {
  const asMe = { token: me.token, patience: PATIENCE_MS };

  const download = oneAtATime(async () => {
    const text = JSON.stringify(await request("GET", "/api/me/data", asMe), null, 2);
    saveAs(new Blob([text], { type: "application/json" }), "troyes-my-data.json");
  });

  const erase = oneAtATime(async () => {
    const title = t("deleteTitle", { name: me.name });
    if (!(await confirmed({ title, text: t("deleteAbout"), yes: t("deleteYes") }))) return;
    await request("DELETE", "/api/me", asMe);
    forgetPlayer();
    location.replace("/");
  });

  return () =>
    panel(
      "own-data",
      t("data"),
      h("p", null, t("dataAbout")),
      h(
        "div",
        { class: "row" },
        button(t("download"), download, { icon: "download" }),
        button(t("delete"), erase, { icon: "trash", class: "danger" }),
      ),
    );
}
