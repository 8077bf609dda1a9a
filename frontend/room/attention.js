// The tab's title, a soft bell and notifications say that it is your turn.

import { fetched } from "../lib/lazy.js";
import { openAudio, ring, soundIsOn } from "../lib/sound.js";
import { remember } from "../lib/storage.js";
import { keepPushAlive } from "../player/push-wish.js";
import { isAsked } from "./waiting.js";
import { t } from "./words.js";

/** @type {boolean | null} */
let wasMyTurn = null;
let wasAsked = false;
let wasInLobby = false;
let pushIsChecked = false;

/** @param {boolean} on */
export function setSound(on) {
  remember("sound", on);
  openAudio();
  ring();
}

/** @param {import("./visit.js").Visit} visit */
export function callToTurn(visit) {
  document.title = title(visit);
  const isCalled = (visit.myTurn && wasMyTurn === false) || (isAsked(visit) && !wasAsked);
  const { status, starts_by_itself } = visit.view;
  const hasFilled = wasInLobby && status === "playing" && starts_by_itself;
  if ((isCalled || hasFilled) && soundIsOn()) ring();
  wasInLobby = status === "lobby" && visit.seated.length > 0;
  wasAsked = isAsked(visit);
  wasMyTurn = visit.myTurn;
  if (!pushIsChecked && visit.seated.length > 0 && visit.view.status !== "finished") {
    pushIsChecked = true;
    checkPush(visit).catch(() => "the next visit tries again");
  }
}

/** @param {import("./visit.js").Visit} visit */
async function checkPush(visit) {
  const made = await keepPushAlive();
  if (made) await (await fetched(import("./push.js")))?.subscribeOtherSeats(visit, made);
}

/** @param {import("./visit.js").Visit} visit */
function title(visit) {
  const { status, turn } = visit.view;
  if (status !== "playing") return t(`title.${status}`);
  if (visit.myTurn) return t(visit.view.nudge ? "title.nudged" : "title.turn");
  return turn === null ? "Troyes" : t("title.waiting", { name: visit.nameOf(turn) });
}
