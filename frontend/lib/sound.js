// Whether the page may make a sound, and the context through which it does.

import { recall } from "./storage.js";

/** Two strokes a fifth apart: their pitch in hertz, and when they fall in seconds. */
const STROKES = [
  [587.3, 0],
  [880, 0.14],
];
const LOUDNESS = 0.07;
const RING_SECONDS = 1.1;

/** @type {AudioContext | null} */
let audio = null;

export const soundIsOn = () => recall("sound", true);

/** Null while sound is off, or before the first tap or key. */
export const audioContext = () => (soundIsOn() ? audio : null);

/** Safari lets a page make a sound only through a context that a tap or a key has opened. */
export function openAudio() {
  if (!audio && soundIsOn()) audio = new AudioContext();
}

/** The soft bell that calls someone to a table. */
export function ring() {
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

for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, openAudio);
