// Whether anyone is looking at this page. An open socket does not say: a forgotten tab keeps one.

const REPORT_EVERY_MS = 10_000;
const TOUCHES = ["pointerdown", "pointermove", "keydown", "wheel", "click"];

// Not `performance.now()`, which stands still while a laptop sleeps.
let touchedAt = Date.now();

/** @returns {import("./schema.js").Attention} */
export function attention() {
  const idle = Math.min(Math.abs(Date.now() - touchedAt) / 1000, 1e9);
  return { type: "attention", visible: !document.hidden, idle };
}

/** @param {() => void} report called when the page is hidden or shown, and now and then in use */
export function watchAttention(report) {
  let reportedAt = Date.now();
  function touched() {
    touchedAt = Date.now();
    if (Math.abs(touchedAt - reportedAt) < REPORT_EVERY_MS) return;
    reportedAt = touchedAt;
    report();
  }
  for (const type of TOUCHES) addEventListener(type, touched, { capture: true, passive: true });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) touchedAt = Date.now();
    report();
  });
}
