// The quiet sounds of pieces, made from oscillators: wood, coin and stone.

import { audioContext } from "../../lib/sound.js";

/** @import {Fact} from "../../types.js" */
/** When it falls, its pitch in hertz, how long it rings, and its loudness. @typedef {[number, number, number, number]} Stroke */

const LOUDNESS = 0.06;
const MOST_AT_ONCE = 3;
const SECONDS_APART = 0.22;

/** @type {Record<string, Stroke[]>} */
const SOUNDS = {
  dice: [
    [0, 820, 0.03, 0.8],
    [0.06, 1130, 0.03, 0.6],
    [0.15, 690, 0.04, 0.9],
    [0.21, 980, 0.03, 0.5],
    [0.31, 760, 0.03, 0.4],
  ],
  coins: [
    [0, 2960, 0.2, 0.25],
    [0, 4430, 0.1, 0.12],
    [0.09, 3320, 0.25, 0.2],
  ],
  wood: [
    [0, 340, 0.07, 1],
    [0, 910, 0.03, 0.4],
  ],
  stone: [
    [0, 130, 0.18, 1.4],
    [0, 270, 0.08, 0.6],
  ],
  topple: [
    [0, 300, 0.06, 0.9],
    [0.13, 240, 0.06, 0.7],
    [0.2, 200, 0.09, 0.5],
  ],
};

/** @type {Partial<Record<Fact["type"], string>>} */
const SOUND_OF = {
  workforce_rolled: "dice",
  black_dice_rolled: "dice",
  rerolled: "dice",
  flipped: "wood",
  paid: "coins",
  acted: "wood",
  defended: "wood",
  entered: "wood",
  built: "stone",
  expelled: "topple",
};

/** @param {Fact[]} facts */
export function playSounds(facts) {
  const audio = audioContext();
  if (!audio || document.hidden) return;
  const names = new Set(facts.flatMap(({ type }) => SOUND_OF[type] ?? []));
  if (names.size > 0) audio.resume();
  [...names].slice(0, MOST_AT_ONCE).forEach((name, index) => {
    for (const stroke of SOUNDS[name]) strike(audio, index * SECONDS_APART, stroke);
  });
}

/** @param {AudioContext} audio @param {number} after @param {Stroke} stroke */
function strike(audio, after, [delay, frequency, seconds, loudness]) {
  const start = audio.currentTime + after + delay;
  const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(LOUDNESS * loudness, start);
  volume.gain.exponentialRampToValueAtTime(LOUDNESS / 500, start + seconds);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
