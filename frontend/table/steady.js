// On a narrow screen the move's panel grows and shrinks under the town. If the town followed it, places
// would slide from under the finger, and every tap would lay out and paint them all again.

/** @type {(() => void) | null} */
let release = null;

/** Keeps the town's rows as they are, and the panel at least as tall. @param {Element} root */
export function holdSteady(root) {
  const [town, panel] = [".town", ".action-panel"].map((name) => root.querySelector(name));
  if (release || !(town instanceof HTMLElement && panel instanceof HTMLElement)) return;
  const [rows, height] = [getComputedStyle(town).gridTemplateRows, getComputedStyle(panel).height];
  // The lengths come rounded, and one that fell short by a hair would count as a change.
  town.style.gridTemplateRows = rows.replace(/[\d.]+/g, (px) => String(Number(px) + 0.001));
  panel.style.minHeight = `calc(${height} + 0.001px)`;
  addEventListener("resize", letGo);
  release = () => {
    town.style.gridTemplateRows = "";
    panel.style.minHeight = "";
  };
}

export function letGo() {
  removeEventListener("resize", letGo);
  release?.();
  release = null;
}
