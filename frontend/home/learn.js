// The way to the lessons, on the town's picture.

import { guideFace } from "../learn/face.js";
import { saveProgress } from "../learn/progress.js";
import { h } from "../lib/dom.js";
import { translator } from "../lib/i18n.js";

const t = translator("home");

/** @type {import("./main.js").Section} */
export function learnLink(home) {
  let saved = false;
  return () => {
    // Lessons that were taken with no name become the player's.
    if (home.me && !saved) {
      saved = true;
      saveProgress();
    }
    return h("a", { class: "button learn-link", href: "/learn" }, guideFace(), t("lessons"));
  };
}
