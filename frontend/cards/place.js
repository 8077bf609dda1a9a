/** Where the owner is in the editor, and where they go next. */
import { recall, remember } from "../lib/storage.js";

const NAME = "card-set-place";

/** @param {string} id */
export const keepPlace = (id) => remember(NAME, id);

/** To the card that the address names, or else to the one last touched. */
export function returnToPlace() {
  history.scrollRestoration = "manual";
  const named = document.getElementById(location.hash.slice(1));
  (named ?? document.getElementById(`card-${recall(NAME, "")}`))?.scrollIntoView();
  // From here on, a reload comes back to the last card touched.
  if (named) keepPlace(named.id.replace("card-", ""));
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** @param {string} selector @param {Element | null} from @param {ScrollLogicalPosition} block */
function goToNext(selector, from, block) {
  const stops = [...document.querySelectorAll(`${selector}, .editor-play`)];
  const follows = (/** @type {Element} */ stop) =>
    !from || from.compareDocumentPosition(stop) === Node.DOCUMENT_POSITION_FOLLOWING;
  const target = stops.find(follows);
  if (!(target instanceof HTMLElement)) return;
  target.focus({ preventScroll: true });
  (target.closest("li, section") ?? target).scrollIntoView({ block });
}

/** The next reconstructed number, or the button that takes what is left. @param {Element} from */
export const nextNumber = (from) =>
  goToNext('label[data-state="reconstructed"] input, .approve', from, "nearest");

/** The next card to check. Its button, so that no keyboard opens. @param {Element | null} from */
export const nextCard = (from) => goToNext('.approve, [aria-invalid="true"]', from, "start");
