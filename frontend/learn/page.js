// The page of lessons. `/learn#raids` opens one.

import { toast } from "../lib/dialog.js";
import { render } from "../lib/dom.js";
import { loadTexts, onLanguage } from "../lib/i18n.js";
import { recall } from "../lib/storage.js";
import { insist, randomKey, roomPath } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { askForSeat, enterRoom } from "../net/seats.js";
import { ensurePlayer } from "../player/me.js";
import { Course } from "./course.js";
import { saveProgress } from "./progress.js";
import { t } from "./words.js";

await loadTexts();

const course = new Course(draw, () => ({ label: t("play"), about: t("playAbout"), action: play }));
let starting = false;

function draw() {
  document.title = `${t("title")} · Troyes`;
  history.replaceState(history.state, "", course.current ? `#${course.current}` : "/learn");
  render(document.body, course.draw());
}

async function play() {
  if (starting) return;
  starting = true;
  try {
    const me = await ensurePlayer(recall("name", "") || t("learner"));
    await saveProgress();
    const wish = { name: me.name, options: { hints: true } };
    const { room, token } = await askForSeat("/api/rooms", wish, me.token);
    for (const command of [{ type: "add_bot", level: "easy" }, { type: "start" }]) {
      const body = { id: randomKey(), seq: 0, command };
      await insist("POST", `${roomPath(room)}/commands`, { token, body });
    }
    enterRoom(room, [token]);
  } catch (error) {
    starting = false;
    toast(explain(error), "bad");
  }
}

// The back button may bring this page back just as it was left.
addEventListener("pageshow", () => {
  starting = false;
});
onLanguage(draw);
course.load(location.hash.slice(1));
