// Who is there: a mark for each seat, and the number of spectators.

import { icon } from "../art/icons.js";
import { botFace } from "../art/scenes.js";
import { h } from "../lib/dom.js";
import { siteText, t } from "./words.js";

/**
 * A dot, which is full for someone at the table, half full for an open page that nobody is looking
 * at, and hollow for someone offline. Or else a bot's face, or a cross.
 * @param {import("./visit.js").Visit} visit
 * @param {number} seat
 */
export function seatMark({ view, session }, seat) {
  const { bot, stand_in } = view.players[seat];
  if (stand_in === "resigned") {
    return h("span", { class: "bot-mark", title: t("resigned") }, icon("close", t("resigned")));
  }
  if (bot || stand_in) {
    const title = bot ? t("botSeat", { level: siteText(`level.${bot}`) }) : t("standIn");
    const mark = { class: "bot-mark", title, role: "img", "aria-label": title };
    return h("span", mark, bot ? botFace(bot) : icon("bot"));
  }
  if (!session.presence) return null;
  const { online, idle } = session.presence;
  const state = idle?.includes(seat) ? "idle" : online.includes(seat) ? "online" : "offline";
  return h("span", {
    class: ["presence", state],
    role: "img",
    "aria-label": t(state),
    title: t(state),
  });
}

/** @param {import("./visit.js").Visit} visit */
export function spectators({ session }) {
  const n = session.presence?.spectators ?? 0;
  const title = t("spectators", { n });
  return (
    n > 0 &&
    h("span", { class: "spectators", role: "img", "aria-label": title, title }, icon("eye"), n)
  );
}
