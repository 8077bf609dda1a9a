// Tells this browser's other tabs that its seats or its player have changed, so that all agree.

/**
 * With no `room`, the player has changed. What is kept comes along since storage may be blocked.
 * @typedef {{room?: string, kept?: import("./seats.js").Kept}} Change
 */

const channel = openChannel();

function openChannel() {
  try {
    return new BroadcastChannel("troyes.seats");
  } catch {
    return null; // Some browsers refuse it along with cookies.
  }
}

/** @param {Change} change */
export const tellOtherTabs = (change) => channel?.postMessage(change);

/** @param {(change: Change) => void} listener */
export function onOtherTab(listener) {
  channel?.addEventListener("message", ({ data }) => listener(data));
}
