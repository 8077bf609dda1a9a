import { h } from "../lib/dom.js";

/** @param {string} [alt] */
export const guideFace = (alt = "") =>
  h("img", { class: "guide-face", src: "/static/art/guide.svg", alt, width: 64, height: 64 });
