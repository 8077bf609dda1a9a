// The player's name, and this device's notifications.

import { toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { nameField } from "../lib/name-field.js";
import { explain } from "../net/refusals.js";
import { rename } from "./me.js";
import { pushSwitch } from "./push.js";
import { panel } from "./sections.js";
import { t } from "./words.js";

/** @type {import("./sections.js").Section} */
export function nameSection({ me, redraw }) {
  const field = { value: me.name, error: "" };

  /** @param {string} value */
  function change(value) {
    Object.assign(field, { value, error: "" });
    redraw();
  }

  async function save() {
    try {
      me.name = await rename(field.value);
      field.value = me.name;
      toast(t("renamed"), "good");
    } catch (error) {
      field.error = explain(error);
    }
    redraw();
  }

  return () =>
    panel(
      "own-name",
      t("you"),
      form(
        save,
        "field-and-button",
        nameField({ ...field, change }),
        h("button", null, t("rename")),
      ),
      pushSwitch(redraw),
    );
}
