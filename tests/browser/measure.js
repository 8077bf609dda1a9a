// Runs in the page, for walk.py: finds each control and warning that is clipped, covered or out of reach.

{
  const CONTROLS = "a[href], button, input, select, textarea, summary, label.button";
  const WARNINGS = ".caution, .notice, .tip, .prompt, [role=alert]";
  const LABELS = "h1, h2, h3, .table-seat, .sign, .district > .seat-name";
  /** The last moves: those that have no room are pushed aside, and the others must be whole. */
  const LAST_MOVES = ".latest > *";
  /** Nobody scrolls in search of these. */
  const SEEN_AT_ONCE = ".caution, .prompt, .toast, .controls .decision > *, .table-bar button";
  /** What may lie over what. A sheet has a button that puts it away, and a toast passes. */
  const MAY_COVER = [
    [".side", ".board *"],
    [".dawn, .opened", ".town *"],
    [".place-button", ".place-face *"],
    [".citizen-button", ".place-button, .sign"],
    [".toast", "*"],
  ];
  /** In pixels, for rounding and borders. */
  const SLACK = 2;
  /** A scrolling area smaller than this shows too little to be used. */
  const LEAST_PORT = 24;
  const AXES = [
    { start: "left", end: "right", overflow: "overflowX", scroll: "scrollLeft" },
    { start: "top", end: "bottom", overflow: "overflowY", scroll: "scrollTop" },
  ];

  const root = () => document.documentElement;
  const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
  const topDialog = () => all("dialog:modal").at(-1);
  const frame = () => new Promise(requestAnimationFrame);

  function describe(element) {
    if (element === root()) return "the page";
    const classes = [...element.classList].slice(0, 2).map((name) => `.${name}`);
    const near = element.parentElement?.closest("[class]")?.classList[0];
    return `${near ? `.${near} ` : ""}${element.localName}${classes.join("")}`;
  }

  class Measurement {
    #styles = new Map();
    #scrolledFrom = new Map();

    #style(element) {
      if (!this.#styles.has(element)) {
        const style = getComputedStyle(element);
        const { position, overflowX, overflowY, contain, clipPath, display } = style;
        const flat = display === "inline" || display === "contents";
        const rest = /paint|content|strict/.test(contain) ? "hidden" : "visible";
        const of = (overflow) => (flat ? "visible" : overflow === "visible" ? rest : overflow);
        const parent = element.parentElement;
        this.#styles.set(element, {
          position,
          overflowX: of(overflowX),
          overflowY: of(overflowY),
          holdsFixed: !flat && /layout|paint|content|strict/.test(contain),
          abridged: style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none",
          forScreenReaders:
            clipPath === "inset(50%)" || (parent && this.#style(parent).forScreenReaders),
        });
      }
      return this.#styles.get(element);
    }

    shows(element) {
      return (
        element.checkVisibility({ visibilityProperty: true }) &&
        !this.#style(element).forScreenReaders
      );
    }

    /** The boxes that can cut or scroll an element, from the inside out. The last is the window. */
    #frames(element) {
      const frames = [];
      let { position } = this.#style(element);
      for (let box = element; !box.matches("dialog, [popover], body"); ) {
        box = box.parentElement;
        const style = this.#style(box);
        const escapes =
          position === "fixed" || (position === "absolute" && style.position === "static");
        if (escapes && !style.holdsFixed) continue;
        position = style.position;
        if (style.overflowX !== "visible" || style.overflowY !== "visible") frames.push(box);
      }
      const overflowY = position === "fixed" ? "hidden" : "auto";
      return [
        ...frames.map((box) => ({ box, ...this.#style(box) })),
        // A page that must be scrolled sideways is at fault.
        { box: root(), overflowX: "hidden", overflowY },
      ];
    }

    #port(box) {
      if (box === root()) return new DOMRect(0, 0, innerWidth, innerHeight);
      const { x, y } = box.getBoundingClientRect();
      return new DOMRect(x + box.clientLeft, y + box.clientTop, box.clientWidth, box.clientHeight);
    }

    /** The part of an element that its frames leave in view, and the first that cuts it for good. */
    #view(element, frames) {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const seen = { left, right, top, bottom };
      let [cutBy, whole] = [null, true];
      for (const frame of frames) {
        const port = this.#port(frame.box);
        for (const { start, end, overflow } of AXES) {
          if (frame[overflow] === "visible") continue;
          if (seen[start] < port[start] - SLACK || seen[end] > port[end] + SLACK) {
            const room = port[end] - port[start];
            const readByScrolling =
              /auto|scroll/.test(frame[overflow]) &&
              room >= LEAST_PORT &&
              seen[end] - seen[start] > room;
            if (!readByScrolling) cutBy ??= frame.box;
            whole = false;
          }
          seen[start] = Math.max(seen[start], port[start]);
          seen[end] = Math.min(seen[end], port[end]);
        }
      }
      return { seen, cutBy, whole };
    }

    /** As a person can, which `scrollIntoView` is not: it also moves what has `overflow: hidden`. */
    #scrollTo(element, frames, align) {
      for (const frame of frames) {
        for (const { start, end, overflow, scroll } of AXES) {
          if (!/auto|scroll/.test(frame[overflow])) continue;
          const [box, port] = [element.getBoundingClientRect(), this.#port(frame.box)];
          const by = (1 - align) * (box[start] - port[start]) + align * (box[end] - port[end]);
          this.scroll(frame.box, { [start]: frame.box[scroll] + by });
        }
      }
    }

    scroll(box, to) {
      if (!this.#scrolledFrom.has(box))
        this.#scrolledFrom.set(box, { left: box.scrollLeft, top: box.scrollTop });
      box.scrollTo({ ...to, behavior: "instant" });
    }

    scrollBack() {
      for (const [box, from] of this.#scrolledFrom) box.scrollTo({ ...from, behavior: "instant" });
    }

    #cover(element, { left, right, top, bottom }) {
      // The box of a link that runs over two lines holds other words too.
      if (element.getClientRects().length > 1) return null;
      for (const share of [0.5, 0.2, 0.8]) {
        const hit = document.elementFromPoint(
          left + (right - left) * share,
          top + (bottom - top) * share,
        );
        if (!hit || element.contains(hit) || hit.contains(element)) continue;
        if (!MAY_COVER.some(([over, under]) => hit.closest(over) && element.matches(under)))
          return hit;
      }
      return null;
    }

    #placeFault(element, frames, atOnce) {
      const { seen, cutBy, whole } = this.#view(element, frames);
      const by = cutBy ? ` by ${describe(cutBy)}` : "";
      if (seen.right - seen.left < 1 || seen.bottom - seen.top < 1)
        return `out of reach${by && `, hidden${by}`}`;
      if (cutBy || (atOnce && !whole)) return `clipped${by}`;
      const cover = this.#cover(element, seen);
      return cover && `covered by ${describe(cover)}`;
    }

    /** Words may be left out whole or end in an ellipsis, but not be cut through or spill out. */
    #wordsFault(element) {
      if (element.matches("select, textarea")) return null;
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      const range = document.createRange();
      while (texts.nextNode()) {
        let box = texts.currentNode.parentElement;
        if (!texts.currentNode.data.trim() || box.closest("svg") || !this.shows(box)) continue;
        while (box !== element && this.#style(box).overflowX === "visible") box = box.parentElement;
        const { abridged, overflowY } = this.#style(box);
        if (abridged) continue;
        const port = box.getBoundingClientRect();
        range.selectNode(texts.currentNode);
        for (const line of range.getClientRects()) {
          const shown = Math.min(line.bottom, port.bottom) - Math.max(line.top, port.top);
          if (line.height === 0 || (box !== element && shown < line.height / 4)) continue;
          const cutBelow = shown < line.height * (overflowY === "visible" ? 0.4 : 0.65);
          if (cutBelow || line.left < port.left - SLACK || line.right > port.right + SLACK)
            return "clipped: its words do not fit";
        }
      }
      return null;
    }

    fault(element, atOnce) {
      const frames = this.#frames(element);
      let fault = this.#placeFault(element, frames, atOnce);
      // To the middle, the end, or the start: something sticky may lie at any of them.
      for (const align of atOnce ? [] : [0.5, 1, 0]) {
        if (!fault) break;
        this.#scrollTo(element, frames, align);
        fault = this.#placeFault(element, frames, false);
      }
      return fault ?? this.#wordsFault(element);
    }
  }

  function isPushedAside(element) {
    const move = element.closest(LAST_MOVES);
    const leftOf = (box) => box.getBoundingClientRect().left;
    return move && leftOf(move) > leftOf(move.parentElement) + SLACK;
  }

  /** Each finding is [the element, what is wrong with it, its words]. */
  function findings(unscrolled) {
    const dialog = topDialog();
    const measurement = new Measurement();
    const found = [];
    function look(element, atOnce) {
      const fault = measurement.fault(element, atOnce);
      const words = element.ariaLabel ?? element.textContent;
      if (fault) found.push([describe(element), fault, words.trim().slice(0, 40)]);
    }
    const subjects = all(
      `${CONTROLS}, ${WARNINGS}, ${LABELS}, ${LAST_MOVES}`,
      dialog ?? document.body,
    ).filter((element) => measurement.shows(element) && !isPushedAside(element));
    for (const atOnce of [true, false]) {
      for (const element of subjects)
        if (element.matches(SEEN_AT_ONCE) === atOnce) look(element, atOnce);
    }
    if (dialog) {
      measurement.scroll(dialog, { top: dialog.scrollHeight });
      for (const close of all(".dialog-head button", dialog)) look(close, true);
    }
    measurement.scrollBack();

    const page = dialog ?? root();
    if (page.scrollWidth > page.clientWidth + 1) {
      const isPast = (each) =>
        each.getBoundingClientRect().right > page.getBoundingClientRect().right;
      const widest = all("*", page).find(isPast);
      found.push([describe(page), "scrolls sideways", widest ? describe(widest) : ""]);
    }
    for (const box of unscrolled ? all(unscrolled) : []) {
      if (box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
        found.push([describe(box), "holds more than it shows", box.textContent.slice(0, 40)]);
    }
    return found;
  }

  async function until(condition, what, patience) {
    const end = performance.now() + patience;
    while (!condition()) {
      if (performance.now() > end) throw new Error(`Waited in vain for ${what}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return condition();
  }

  /** Most of the cost would go to paint, to drawings, and to the page behind a dialog. */
  function spareWork() {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
    .unpainted, .unpainted :is(dialog, [popover]), .unpainted dialog::backdrop { opacity: 0 }
    .unpainted.in-dialog body > :not(dialog), .unpainted svg > * { display: none }
    .unpainted .card-leaf:not(.table *), .unpainted .log .log-line > * { display: none }
    .unpainted.without-town .town > * { display: none }
    .editor-cards > li { content-visibility: visible }
    .toast { pointer-events: auto }`);
    if (document.adoptedStyleSheets.length === 0) document.adoptedStyleSheets = [sheet];
    root().classList.add("unpainted");
    root().classList.toggle("in-dialog", Boolean(topDialog()));
  }
  addEventListener("DOMContentLoaded", spareWork);

  window.walk = {
    async measure({ width, fontSize, tab, town, unscrolled, patience }) {
      spareWork();
      root().classList.toggle("without-town", !town);
      const isSet = () =>
        innerWidth === width &&
        matchMedia(`(${(width - 1) / fontSize}em < width < ${(width + 1) / fontSize}em)`).matches;
      await until(isSet, `${width} px and text of ${fontSize} px`, patience);
      // The table draws itself anew when it hears of its size, which is with the next frame.
      if (!topDialog() && document.querySelector(".table")) await frame();
      if (tab && !document.querySelector(`.tab-${tab}`)) {
        document.querySelector(`#tab-${tab}, [data-open="${tab}"]`).click();
        await frame();
      }
      await document.fonts.ready;
      return findings(unscrolled);
    },

    async press({ pattern, patience }) {
      const names = (button) =>
        [button, ...all("[aria-label]", button)].map((each) => each.ariaLabel);
      const wanted = new RegExp(pattern);
      const find = () =>
        all("button:enabled, summary", topDialog() ?? document).find((button) =>
          [button.textContent.trim(), ...names(button)].some((name) => wanted.test(name ?? "")),
        );
      (await until(find, `a button named ${pattern}`, patience)).click();
    },

    async closeDialogs() {
      for (const dialog of all("dialog[open]")) {
        await new Promise((resolve) => {
          dialog.addEventListener("close", resolve);
          dialog.close();
        });
      }
    },
  };
}
