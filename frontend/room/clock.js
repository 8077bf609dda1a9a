// Countdowns to a moment on the server's clock. They tick without redrawing the page.

import { h } from "../lib/dom.js";
import { countdown } from "../lib/durations.js";
import { t } from "./words.js";

const TICK_MS = 250;
const URGENT_SECONDS = 15;

/**
 * @param {import("./visit.js").Visit} visit
 * @param {number} deadline
 */
export function timeUntil(visit, deadline) {
  /** @param {Element} element */
  function tick(element) {
    if (!element.isConnected) return;
    const left = deadline - visit.session.now;
    if (element.textContent !== countdown(left)) element.textContent = countdown(left);
    element.classList.toggle("urgent", left < URGENT_SECONDS);
    setTimeout(tick, TICK_MS, element);
  }
  return h("span", { key: deadline, class: "countdown", role: "timer", ref: tick });
}

/**
 * What is left in a seat's time bank, which runs while that seat decides.
 * @param {import("./visit.js").Visit} visit
 * @param {number} seat
 */
export function bankOf(visit, seat) {
  const { banks, turn, players } = visit.view;
  if (!banks || players[seat].bot || players[seat].stand_in === "resigned") return null;
  const left = banks.left[seat];
  return h(
    "span",
    { class: ["bank", seat === turn && "running"], title: t("bank") },
    h("span", { class: "visually-hidden" }, t("bank")),
    seat === turn
      ? timeUntil(visit, banks.since + left)
      : h("span", { key: "still" }, countdown(left)),
  );
}
