// Runs in the page. Logs, for each tap, the time until the frame that shows its result is painted.

addEventListener(
  "click",
  (tap) => {
    const table = document.querySelector(".table");
    const confirms = tap.target.closest('[data-do="confirm"]');
    const seqBefore = table.dataset.seq;
    let shown = false;
    const check = () => {
      const { busy, seq } = table.dataset;
      if (shown || (confirms ? seq === seqBefore : busy === "true")) return;
      shown = true;
      watcher.disconnect();
      afterNextPaint(() => console.info("painted", performance.now() - tap.timeStamp));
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
