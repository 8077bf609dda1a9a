// The move on show, kept in the address as `#move=N` so that a reload comes back to it.
// `&review` follows it while the review is open.

/** Browsers limit how often the address may change, and a slider changes it fast. */
const WRITE_AFTER_MS = 150;

let timer = 0;
let suffix = "";

export function moveInAddress() {
  const move = new URLSearchParams(location.hash.slice(1)).get("move");
  return move === null ? null : Number(move);
}

/** @param {number | null} position null takes it out */
export function writeMove(position, withReview = false) {
  clearTimeout(timer);
  suffix = position === null ? "" : withReview ? "&review" : suffix;
  const move = position === null ? "" : `#move=${position}${suffix}`;
  history.replaceState(history.state, "", location.pathname + location.search + move);
}

/** @param {import("./session.js").ReplaySession} session */
export function followInAddress(session) {
  session.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(() => writeMove(session.position), WRITE_AFTER_MS);
  });
}
