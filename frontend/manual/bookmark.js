/** Where the reader is in the manual: going to a passage, and coming back to the last one read. */
import { recall, remember } from "../lib/storage.js";

const PASSAGES = "h2, h3, p, tbody tr, li";

/**
 * Titles, paragraphs, rows and cards, in order. Every language has the same ones.
 * @param {Element} within
 */
export const passagesOf = (within) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(PASSAGES)]).filter(
    (each) =>
      each.matches("[data-card]") ||
      !(each.closest("nav, [data-card], .manual-index, .card") || each.querySelector(PASSAGES)),
  );

/** Shows a passage, marks it, and takes the keyboard there. @param {Element | null} passage */
export function visit(passage) {
  if (!(passage instanceof HTMLElement)) return;
  document.querySelector(".manual [data-found]")?.removeAttribute("data-found");
  passage.dataset.found = "";
  passage.tabIndex = -1;
  passage.focus({ preventScroll: true });
  passage.scrollIntoView();
}

/** @param {Element} book @param {string} card */
export const entryOf = (book, card) =>
  book.querySelector(`#manual-reference [data-card="${CSS.escape(card)}"]`);

/** Goes back to the last place, or to `wanted`, and from then on keeps the place.
 * @param {HTMLElement} book @param {Element | null} wanted */
export function openAt(book, wanted) {
  const { chapter, passage } = recall("manual", { chapter: "", passage: 0 });
  const section = document.getElementById(chapter);
  if (wanted?.matches("section")) wanted.scrollIntoView();
  else if (wanted) visit(wanted);
  else if (section) passagesOf(section)[passage]?.scrollIntoView();

  let frame = 0;
  function onScroll() {
    if (!book.isConnected) return removeEventListener("scroll", onScroll, true);
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => book.isConnected && keepPlace(book));
  }
  addEventListener("scroll", onScroll, true);
}

/** @param {HTMLElement} book */
function keepPlace(book) {
  const sections = [...book.querySelectorAll("section")];
  const margin = Number.parseFloat(getComputedStyle(sections[0]).scrollMarginTop);
  const top = Math.max(0, book.getBoundingClientRect().top) + margin;
  /** @param {Element} element */
  const shows = (element) => element.getBoundingClientRect().bottom > top + 8;
  const section = sections.find(shows);
  if (!section) return;
  const passages = passagesOf(section);
  const passage = passages.findIndex(shows);
  const isStart = section === sections[0] && passage === 0;
  const place = { chapter: section.id, passage: passage < 0 ? passages.length - 1 : passage };
  remember("manual", isStart ? null : place);
}
