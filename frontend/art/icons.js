/** Icons of the interface: pen lines in the text's colour, in a box of 24 by 24. */
import { h } from "../lib/dom.js";
import { named } from "./pieces.js";

const TRAY = "M4 16v4h16v-4";

/** @type {Record<string, string>} */
const ICONS = {
  arrow: "M4 12h16m-6-6 6 6-6 6",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  bot: "M5 8h14v12H5zm7 0V4M9 13v1m6-1v1M2 12v4m20-4v4",
  cards: "M9 3h11v15H9zM5 7v14h11",
  chart: "M3 4v16h18M7 15l4-5 3 3 6-7",
  chat: "M4 4h16v12h-9l-5 4v-4H4z",
  check: "m4 13 5 5L20 6",
  citizen: "M9.5 9.5a4 4 0 1 1 5 0L21 14l-3.5 1.5L19 22H5l1.5-6.5L3 14z",
  clock: "M6 3h12M6 21h12M7 3c0 8 10 10 10 18M17 3c0 8-10 10-10 18",
  close: "M5 5l14 14M19 5 5 19",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "m3 7 5 5 4-7 4 7 5-5-2 12H5z",
  cube: "m12 2 9 4.5v11L12 22l-9-4.5v-11zM3 6.5l9 4.5 9-4.5M12 11v11",
  dice: "M4 4h16v16H4zm4 4h.5m3.3 4h.5m3.2 4h.5",
  download: `${TRAY}M12 4v11m-5-5 5 5 5-5`,
  edit: "M4 20l1-5L16 4l4 4L9 19zm9-13 4 4",
  eye: "M2 12q10-13 20 0-10 13-20 0zm10-2a2 2 0 1 0 0 4 2 2 0 1 0 0-4",
  first: "M6 5v14M18 5l-7 7 7 7",
  flag: "M5 21V4h15l-4 5 4 5H5",
  flip: "M8 20V4M4 8l4-4 4 4m4-4v16m-4-4 4 4 4-4",
  hint: "M9 21v-8h6v8zm-3 0h12M12 2q5 7 0 8-5-1 0-8z",
  home: "m3 12 9-9 9 9M6 10v11h4v-6h4v6h4V10",
  language: "M12 3a9 9 0 1 0 0 18 9 9 0 1 0 0-18zq-7 9 0 18 7-9 0-18M3 12h18",
  last: "M18 5v14M6 5l7 7-7 7",
  link: "m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",
  lock: "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4",
  log: "M5 3h14v18H5zm4 5h6m-6 4h6m-6 4h3",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  next: "m9 5 7 7-7 7",
  pass: "m5 5 7 7-7 7m8-14 7 7-7 7",
  pause: "M8 5v14m8-14v14",
  play: "M7 4v16l13-8z",
  plus: "M5 12h14m-7-7v14",
  previous: "m15 5-7 7 7 7",
  qr: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v3h4v3m-6 0h2m4-6h0",
  recruit: "M9 4a3 3 0 1 0 0 7 3 3 0 1 0 0-7M2 20c1-8 13-8 14 0zM16 9h6m-3-3v6",
  reroll: "M20 13a8 8 0 1 1-3-7l3 3m0-6v6h-6",
  settings: "M4 7h16M4 17h16M9 4v6m6 4v6",
  share: "M8 10H5v11h14V10h-3m-4 5V3M8 6l4-4 4 4",
  sound: "M3 9h4l5-4v14l-5-4H3zm13 0q2 3 0 6m3-9q5 6 0 12",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  undo: "M4 9h10a6 6 0 0 1 0 12H9M9 4 4 9l5 5",
  upload: `${TRAY}M12 15V4M7 9l5-5 5 5`,
  warning: "M12 3 2 20h20zm0 7v4m0 3v.2",
};

/** @param {string} name @param {string} [label] */
export const icon = (name, label) =>
  h("svg", { class: "icon", viewBox: "0 0 24 24", ...named(label) }, h("path", { d: ICONS[name] }));
