// On the page `/me`: whom the player has muted or blocked.

import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { tagged } from "../lib/namesakes.js";
import { remember } from "../lib/storage.js";
import { insist } from "../net/api.js";
import { oneAtATime, panel, untilAnswered } from "../player/sections.js";
import { t } from "./words.js";

/** @import {AvoidedPlayer} from "../net/schema.js" */

/** @type {import("../player/sections.js").Section} */
export function avoidedSection({ me: { token }, redraw }) {
  /** @type {AvoidedPlayer[]} */
  let avoided = [];

  async function load() {
    ({ avoided } = await insist("GET", "/api/me/avoided", { token }));
    if (avoided.length > 0) remember("avoids", true);
    redraw();
  }
  untilAnswered(load);

  const undo = oneAtATime(async (/** @type {string} */ player) => {
    await insist("DELETE", `/api/me/avoided/${player}`, { token });
    await load();
  });

  /** @param {AvoidedPlayer} each */
  const row = ({ player, name, how }) =>
    h(
      "li",
      { key: player },
      h("strong", null, h("bdi", { translate: "no" }, name)),
      button(t(`undo.${how}`), () => undo(player), {
        "aria-label": `${t(`undo.${how}`)}, ${name}`,
      }),
    );

  return () =>
    avoided.length > 0 &&
    panel("avoided", t("avoided"), h("ul", { class: "lines" }, tagged(avoided).map(row)));
}
