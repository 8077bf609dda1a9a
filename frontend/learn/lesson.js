// One lesson or puzzle on the real table, with the guide in its action panel.

import { h, render } from "../lib/dom.js";
import { button, iconButton } from "../lib/forms.js";
import { fetched } from "../lib/lazy.js";
import { mountTable } from "../table/table.js";
import { guideFace } from "./face.js";
import { nextTaps, Pointer, selectorOf } from "./pointer.js";
import { lessonText, t } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Move} from "../types.js" */
/**
 * @typedef {object} Around what the course adds to a lesson
 * @property {() => Child} place as in "Lesson 2/8"
 * @property {() => {label: string, action: () => unknown}} onward
 * @property {() => void} repeat
 * @property {() => void} close
 */

/** @param {import("./session.js").LessonSession} session @param {Around} around */
export function mountLesson(session, around) {
  const root = Object.assign(document.createElement("div"), { className: "lesson" });
  const tableRoot = Object.assign(document.createElement("div"), { className: "lesson-table" });
  /** @type {Move | undefined} */
  let inHand;
  let focused = {};

  const pointer = new Pointer(tableRoot, () => {
    const { task, point } = session.beat;
    const isAided = task && !session.readOnly && (!task.unaided || session.missed) && !isPuzzle();
    return { rings: point.map(selectorOf), taps: isAided ? nextTaps(tableRoot, task, inHand) : [] };
  });
  const isPuzzle = () => session.beat.say.startsWith("puzzle.");

  /** @param {string} name @param {string} label @param {() => unknown} action @param {string} look */
  const act = (name, label, action, look) =>
    button(label, action, { key: look, class: look, "data-do": name });

  function actions() {
    const { task } = session.beat;
    if (session.wrong) return act("retry", t("retry"), () => session.retry(), "primary");
    if (task) return null;
    if (!session.isOver) return act("next", t("next"), () => session.next(), "primary");
    const { label, action } = around.onward();
    return [
      act("repeat", t("repeat"), around.repeat, "quiet"),
      act("onward", label, action, "primary"),
    ];
  }

  function guide() {
    const { say, figures, task, progress } = session.beat;
    const runs = lessonText(say, figures).split("*");
    const show = () => task && !session.readOnly && table.showMove(task.move);
    const buttons = actions();
    return h(
      "div",
      {
        key: "guide",
        class: ["guide", { wrong: session.wrong, asks: task }],
        "data-say": say,
        "data-moving": String(session.moving),
        style: { "--progress": progress },
      },
      guideFace(t("guide")),
      h(
        "p",
        { class: "guide-says", tabindex: -1 },
        h(
          "span",
          { role: "status" },
          runs.map((run, index) => (index % 2 ? h("strong", null, run) : run)),
        ),
        " ",
        task?.unaided && act("show", t("show"), show, "bare"),
      ),
      buttons && h("div", { class: "guide-actions" }, buttons),
    );
  }

  /** Enter goes on through what the guide says, and a task begins at her words. */
  function followWithFocus() {
    if (focused === session.beat || !root.isConnected) return;
    focused = session.beat;
    const next = root.querySelector(".guide .primary") ?? root.querySelector(".guide-says");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  const openRules = async () =>
    (await fetched(import("../manual/dialog.js")))?.openManual(session.view.cards, session.view);

  const table = mountTable(tableRoot, session, {
    prompt() {
      pointer.update();
      queueMicrotask(followWithFocus);
      return guide();
    },
    note(move) {
      inHand = move;
      return null;
    },
    menu: () => [
      h("span", { class: "lesson-place" }, around.place()),
      iconButton("book", t("rules"), openRules),
      iconButton("close", t("list"), around.close),
    ],
  });
  render(root, [tableRoot, pointer.layer]);

  return {
    root,
    destroy() {
      session.stop();
      table.destroy();
      pointer.destroy();
    },
  };
}
