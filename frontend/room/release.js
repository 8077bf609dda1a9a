// A tab that was opened before an upgrade runs old scripts, and reloads itself.

const loaded = document.querySelector("meta[name=release]")?.getAttribute("content");

/** @param {import("./visit.js").Visit} visit */
export function reloadIfOutdated({ session }) {
  if (session.release === loaded || session.sending) return;
  // Servers of two releases can stand behind one address for a while: once for each is enough.
  if (history.state?.reloadedFor === session.release) return;
  history.replaceState({ ...history.state, reloadedFor: session.release }, "");
  location.reload();
}
