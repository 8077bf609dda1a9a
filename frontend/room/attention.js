// The tab's title, a soft bell and notifications say that it is your turn.

import { fetched } from "../lib/lazy.js";
import { audioContext, openAudio, soundIsOn } from "../lib/sound.js";
import { remember } from "../lib/storage.js";
import { keepPushAlive } from "../player/push-wish.js";
import { isAsked } from "./waiting.js";
import { t } from "./words.js";

/** Two strokes a fifth apart: their pitch in hertz, and when they fall in seconds. */
const STROKES = [
  [587.3, 0],
  [880, 0.14],
];
const LOUDNESS = 0.07;
const RING_SECONDS = 1.1;

/** @type {boolean | null} */
let wasMyTurn = null;
let wasAsked = false;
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
  if (isCalled && soundIsOn()) ring();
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

function ring() {
  const audio = audioContext();
  if (!audio) return;
  audio.resume();
  for (const [pitch, delay] of STROKES) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(LOUDNESS / 500, start + RING_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}
