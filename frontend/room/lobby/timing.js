// A table's pace, and the clocks that suit it.

import { h } from "../../lib/dom.js";
import { duration } from "../../lib/durations.js";
import { segments } from "../../lib/forms.js";
import { translator } from "../../lib/i18n.js";

/** @import {OptionChanges, TimeBank} from "../../net/schema.js" */

const t = translator("timing");

const MINUTE = 60;
const HOUR = 3600;
const DAY = 86_400;
const PACES = /** @type {const} */ (["live", "slow"]);

const MOVE_TIMES = {
  live: [MINUTE, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE],
  slow: [HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY],
};
const BANKS = {
  live: [
    { start: 5 * MINUTE, increment: 15 },
    { start: 10 * MINUTE, increment: 30 },
    { start: 20 * MINUTE, increment: MINUTE },
  ],
  slow: [
    { start: 3 * DAY, increment: 12 * HOUR },
    { start: 7 * DAY, increment: DAY },
  ],
};

/** @param {TimeBank | null} bank */
const bankLabel = (bank) =>
  bank
    ? t("bank", { start: duration(bank.start, "short"), more: duration(bank.increment, "short") })
    : t("none");

/**
 * @param {import("../../net/schema.js").Options} options
 * @param {((changed: OptionChanges) => unknown) | null} set null for those who only read them
 */
export function timingOptions({ pace, move_time, time_bank }, set) {
  /** @param {string} name @param {string} value */
  const line = (name, value) =>
    h("p", { class: "option" }, h("span", null, t(name)), h("strong", null, value));

  /**
   * @template T
   * @param {"move_time" | "time_bank"} name
   * @param {T | null} chosen
   * @param {T[]} presets
   * @param {(value: T | null) => string} label
   */
  function choice(name, chosen, presets, label) {
    if (!set) return line(name, label(chosen));
    // A script may have set a value that the page does not offer.
    const offered = new Map([null, ...presets, chosen].map((each) => [JSON.stringify(each), each]));
    const onchange = (/** @type {any} */ event) => set({ [name]: offered.get(event.target.value) });
    const select = h(
      "select",
      { value: JSON.stringify(chosen), onchange },
      [...offered].map(([value, each]) => h("option", { value }, label(each))),
    );
    return h("label", { class: "option" }, h("span", null, t(name)), select);
  }

  const paces = PACES.map((value) => ({ value, label: t(value) }));
  return [
    set
      ? // A clock that suits one pace would ruin a game at the other.
        segments(t("pace"), paces, pace, (to) =>
          set({ pace: to, move_time: null, time_bank: null }),
        )
      : line("pace", t(pace)),
    h("p", { class: "soft pace-about" }, t(`${pace}.about`)),
    choice("move_time", move_time, MOVE_TIMES[pace], (time) =>
      time ? duration(time) : t("noLimit"),
    ),
    choice("time_bank", time_bank, BANKS[pace], bankLabel),
    (move_time || time_bank) && h("p", { class: "soft" }, t(time_bank ? "bankAbout" : "timeAbout")),
  ];
}
