// Whether the page may make a sound, and the context through which it does.

import { recall } from "./storage.js";

/** @type {AudioContext | null} */
let audio = null;

export const soundIsOn = () => recall("sound", true);

/** Null while sound is off, or before the first tap or key. */
export const audioContext = () => (soundIsOn() ? audio : null);

/** Safari lets a page make a sound only through a context that a tap or a key has opened. */
export function openAudio() {
  if (!audio && soundIsOn()) audio = new AudioContext();
}

for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, openAudio);
