// The lessons inside a room's page, so that the socket and the seat stay while one waits.

import { closeOnBack } from "../lib/back.js";
import { toast } from "../lib/dialog.js";
import { loadStyles } from "../lib/files.js";
import { Course } from "./course.js";
import { t } from "./words.js";

/**
 * Ends by itself when the game starts or the seat is lost.
 * @param {import("../room/visit.js").Visit} visit
 * @param {() => void} ended
 */
export async function learnAt(visit, ended) {
  await loadStyles("/static/learn/learn.css");
  const exit = () => ({ label: t("toLobby"), about: t("seatKept"), action: leave });
  const course = new Course(visit.redraw, exit);
  const forgetBack = closeOnBack(leave);
  const unsubscribe = visit.subscribe(follow);
  let isOn = true;

  function end() {
    isOn = false;
    unsubscribe();
    forgetBack();
    course.destroy();
    ended();
  }

  function leave() {
    end();
    visit.redraw();
    visit.attempt({ type: "set_learning", learning: false });
  }

  function follow() {
    const { status, you } = visit.view;
    if (status === "lobby" && you !== null) return;
    document.querySelector("dialog")?.close();
    end();
    if (you !== null) toast(t("calledBack"), "good");
  }

  follow();
  if (!isOn) return null;
  visit.attempt({ type: "set_learning", learning: true });
  course.load();
  return course;
}
