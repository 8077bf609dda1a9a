// The lessons and the puzzles to choose from.

import { icon } from "../art/icons.js";
import { emblem } from "../art/scenes.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { guideFace } from "./face.js";
import { lessonText, t } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @typedef {Awaited<ReturnType<typeof import("./progress.js").fetchCourse>>} Contents */
/** @typedef {{label: string, about: string, action: () => unknown}} Exit where the lessons lead */

/** @param {Contents} contents @param {(id: string) => unknown} open @param {Exit} exit */
export function list({ lessons, puzzles, finished }, open, exit) {
  const next = lessons.findIndex(({ id }) => !finished.has(id));
  const isNew = !lessons.some(({ id }) => finished.has(id));
  /** @param {string} id @param {Child[]} label */
  const entry = (id, ...label) =>
    h(
      "li",
      { key: id },
      button([label, finished.has(id) && icon("check", t("finished"))], () => open(id), {
        class: { finished: finished.has(id) },
        "data-lesson": id,
      }),
    );
  return [
    h(
      "div",
      { class: "panel illuminated course-welcome" },
      guideFace(t("guide")),
      h("h1", null, t("title")),
      h("p", null, t(next < 0 ? "allDone" : isNew ? "welcome" : "welcomeBack")),
      next >= 0 &&
        button(isNew ? t("begin") : t("resume", { n: next + 1 }), () => open(lessons[next].id), {
          class: "primary large",
          "data-do": "begin",
        }),
      button(exit.label, exit.action, { class: { "primary large": next < 0 }, "data-do": "exit" }),
      h("p", { class: "soft" }, exit.about),
    ),
    h("h2", null, t("lessons")),
    h(
      "ol",
      { class: "course-lessons" },
      lessons.map(({ id, picture }, index) =>
        entry(id, emblem(picture), h("span", null, `${index + 1}. ${lessonText(`${id}.title`)}`)),
      ),
    ),
    h("h2", null, t("puzzles")),
    h("p", { class: "soft" }, t("puzzlesAbout")),
    h(
      "ol",
      { class: "course-puzzles" },
      puzzles.map(({ id, moves }, index) =>
        entry(
          id,
          h(
            "span",
            null,
            `${t("puzzle")} ${index + 1}`,
            h("small", null, t("moves", { n: moves })),
          ),
        ),
      ),
    ),
  ];
}
