// Runs in the page. Notes, for each tap, the time until the frame that shows its result is painted.

window.tapTimes = { preview: [], move: [] };

addEventListener(
  "click",
  (tap) => {
    // Only the taps that every release has, so that two can be compared.
    if (!tap.target.closest('[data-die], [data-target], [data-cube], [data-do="confirm"]')) return;
    const table = document.querySelector(".table");
    const kind = tap.target.closest('[data-do="confirm"]') ? "move" : "preview";
    const seqBefore = table.dataset.seq;
    let shown = false;
    const check = () => {
      const { busy, seq } = table.dataset;
      if (shown || (kind === "move" ? seq === seqBefore : busy === "true")) return;
      shown = true;
      watcher.disconnect();
      afterNextPaint(() => window.tapTimes[kind].push(performance.now() - tap.timeStamp));
    };
    const watcher = new MutationObserver(check);
    watcher.observe(table, { attributeFilter: ["data-busy", "data-seq"] });
    // A tap that needs no answer from the server has its result once the page has handled it.
    addEventListener("click", check, { once: true });
  },
  { capture: true },
);

/** A task that a frame's callback queues runs once that frame is styled, laid out and painted. */
function afterNextPaint(action) {
  requestAnimationFrame(() => scheduler.postTask(action, { priority: "user-blocking" }));
}
