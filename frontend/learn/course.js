// The course: its list, or the lesson that is open. The page of lessons and a lobby both draw it.

import { closeOnBack } from "../lib/back.js";
import { toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { pageFooter, pageHeader } from "../lib/header.js";
import { translator } from "../lib/i18n.js";
import { explain } from "../net/refusals.js";
import { mountLesson } from "./lesson.js";
import { list } from "./list.js";
import { fetchCourse, noteFinished, saveProgress } from "./progress.js";
import { LessonSession } from "./session.js";
import { t } from "./words.js";

const site = translator("site");

/** @returns {import("./session.js").Person[]} */
const people = () => [
  { name: t("learner"), colour: "blue" },
  { name: site("level.easy.name"), colour: "green" },
];

export class Course {
  /** The id of the open lesson or puzzle. @type {string | null} */
  current = null;

  /** @type {import("./list.js").Contents | null} */
  #contents = null;
  /** @type {unknown} */
  #error = null;
  /** @type {ReturnType<typeof mountLesson> | null} */
  #lesson = null;
  /** The one asked for last, which may not have come yet. @type {LessonSession | null} */
  #session = null;
  /** @type {(() => void) | null} */
  #forgetBack = null;
  #redraw;
  #exit;

  /** @param {() => void} redraw @param {() => import("./list.js").Exit} exit */
  constructor(redraw, exit) {
    this.#redraw = redraw;
    this.#exit = exit;
  }

  /** @param {string} [id] a lesson or a puzzle to open at once, if there is one of this name */
  async load(id) {
    try {
      const contents = await fetchCourse();
      this.#contents = contents;
      const all = [...contents.lessons, ...contents.puzzles];
      if (id && all.some((each) => each.id === id)) await this.open(id);
    } catch (error) {
      this.#error = error;
    }
    this.#redraw();
  }

  /** @param {string} id */
  async open(id) {
    const session = new LessonSession(id, people);
    this.#session = session;
    try {
      await session.begin();
    } catch (error) {
      return toast(explain(error), "bad");
    }
    if (this.#session !== session) return;
    this.#lesson?.destroy();
    this.#forgetBack ??= closeOnBack(() => this.close());
    this.current = id;
    session.subscribe(() => session.isOver && this.#finish(id));
    this.#lesson = mountLesson(session, {
      place: () => this.#placeOf(id).label,
      onward: () => this.#onward(id),
      repeat: () => this.open(id),
      close: () => this.close(),
    });
    this.#redraw();
    scrollTo(0, 0);
  }

  close() {
    const left = this.current;
    this.destroy();
    this.#redraw();
    const entry = document.querySelector(`[data-lesson="${left}"]`);
    if (entry instanceof HTMLElement) entry.focus();
  }

  destroy() {
    this.#lesson?.destroy();
    this.#forgetBack?.();
    this.#lesson = this.#session = this.#forgetBack = this.current = null;
  }

  draw() {
    if (this.#lesson) return this.#lesson.root;
    const retry = button(t("retry"), () => this.load());
    const body = this.#contents
      ? list(this.#contents, (id) => this.open(id), this.#exit())
      : [
          h("h1", null, t("title")),
          this.#error ? h("p", { class: "notice bad" }, explain(this.#error), " ", retry) : null,
        ];
    return [pageHeader(), h("main", { key: "course", class: "course" }, body), pageFooter()];
  }

  /** @param {string} id */
  #finish(id) {
    if (this.#contents?.finished.has(id)) return;
    this.#contents?.finished.add(id);
    noteFinished(id);
    saveProgress();
  }

  /** @param {string} id */
  #placeOf(id) {
    const { lessons = [], puzzles = [] } = this.#contents ?? {};
    const isLesson = lessons.some((each) => each.id === id);
    const ids = (isLesson ? lessons : puzzles).map((each) => each.id);
    const n = ids.indexOf(id) + 1;
    const label = [h("span", null, t(isLesson ? "lesson" : "puzzle")), ` ${n}/${ids.length}`];
    return { isLesson, label, next: ids.at(n) };
  }

  /** @param {string} id */
  #onward(id) {
    const { isLesson, next } = this.#placeOf(id);
    if (!next) return isLesson ? this.#exit() : { label: t("list"), action: () => this.close() };
    return { label: t(isLesson ? "nextLesson" : "nextPuzzle"), action: () => this.open(next) };
  }
}
