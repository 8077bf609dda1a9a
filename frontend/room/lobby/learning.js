// The lobby's offer of the lessons, which are fetched only for someone who takes it.

import { guideFace } from "../../learn/face.js";
import { h } from "../../lib/dom.js";
import { button } from "../../lib/forms.js";
import { fetched } from "../../lib/lazy.js";
import { lobbyText } from "./words.js";

/** @param {import("../visit.js").Visit} visit */
export function learning(visit) {
  /** @type {import("../../learn/course.js").Course | null | undefined} */
  let course = null;
  let isAsked = false;

  async function learn() {
    if (isAsked) return;
    isAsked = true;
    const ended = () => {
      course = null;
      isAsked = false;
    };
    course = await (await fetched(import("../../learn/at-lobby.js")))?.learnAt(visit, ended);
    isAsked = Boolean(course);
    visit.redraw();
  }

  // After a reload, the others still see this seat as learning.
  if (visit.view.learning.some((seat) => seat === visit.view.you)) learn();

  return {
    draw: () => course?.draw(),
    offer: () =>
      h(
        "div",
        { class: "learn-offer" },
        guideFace(),
        h("p", null, lobbyText("learnAbout")),
        button(lobbyText("learn"), learn, { "data-do": "learn" }),
      ),
  };
}
