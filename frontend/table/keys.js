// The keyboard's short cuts. Tab and Enter reach everything without them.

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Where each letter leads: to the first of these that is on the table. @type {Record<string, string[]>} */
const LETTERS = {
  d: [".yours .die-button:enabled", ".die-button:enabled"],
  l: [".place-button.lit, .space-button", ".place-button"],
  p: ['[data-target="pass"]'],
  c: ['[data-do="confirm"]'],
};

/** Focuses the first that exists. @param {Element} root @param {string[]} selectors */
export function focusFirst(root, selectors) {
  const found = selectors.map((selector) => root.querySelector(selector)).find(Boolean);
  if (found instanceof HTMLElement) found.focus();
}

/** Focuses where a move begins. @param {Element} root */
export const focusStart = (root) =>
  focusFirst(root, [".space-button", ".place-button.lit", ...LETTERS.d, ".prompt"]);

/** @param {KeyboardEvent} event @param {Element} root @param {() => void} cancel */
export function onKey(event, root, cancel) {
  const from = /** @type {HTMLElement} */ (event.target);
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (!root.isConnected || from.closest("dialog, [popover]")) return;
  // A key that is held would press each button that takes the place of the last.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  if (from.closest('input:not([type="radio"]), select, textarea')) return;
  const letter = event.key.toLowerCase();
  if (event.key === "Escape") {
    cancel();
    focusStart(root);
  } else if (Object.hasOwn(LETTERS, letter)) {
    focusFirst(root, LETTERS[letter]);
  } else if (event.key in ARROWS && from.matches(".die-button, .town [data-target]")) {
    event.preventDefault();
    const others = root.querySelectorAll(".die-button:enabled, .town [data-target]");
    nearest(from, /** @type {HTMLElement[]} */ ([...others]), ARROWS[event.key])?.focus();
  }
}

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** @param {HTMLElement} from @param {HTMLElement[]} others @param {[number, number]} direction */
function nearest(from, others, [right, down]) {
  const [x, y] = centre(from);
  const ranked = others.flatMap((other) => {
    const [otherX, otherY] = centre(other);
    const ahead = (otherX - x) * right + (otherY - y) * down;
    const aside = Math.abs((otherX - x) * down + (otherY - y) * right);
    return ahead > 12 ? [{ other, distance: ahead + 3 * aside }] : [];
  });
  return ranked.sort((a, b) => a.distance - b.distance)[0]?.other;
}
