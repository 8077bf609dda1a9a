/** The manual's search. It reads the page itself, so it finds this table's numbers too. */
import { h, render } from "../lib/dom.js";
import { passagesOf, visit } from "./bookmark.js";
import { t } from "./prose.js";

const MOST_RESULTS = 12;
const EXCERPT = 90;

/** Without case or accents, and of the same length. @param {string} text */
const plain = (text) =>
  text
    .replace(/[^ -~]/g, (letter) => (letter === "’" ? "'" : letter.normalize("NFD")[0]))
    .toLowerCase();

/** The passages that hold every word: titles and cards of that name first.
 * @param {Element} book @param {string[]} words */
function find(book, words) {
  /** @param {string} text */
  const matches = (text) => words.every((word) => plain(text).includes(word));
  let heading = "";
  const found = passagesOf(book).flatMap((passage) => {
    const name = passage.querySelector(".card-name")?.textContent;
    const isHeading = passage.matches("h2, h3");
    if (isHeading) heading = passage.textContent ?? "";
    const parts = name
      ? passage.querySelectorAll(".card-effect")
      : passage.querySelectorAll("th, td");
    const texts = [...(parts.length > 0 ? parts : [passage])].map((each) => each.textContent);
    const [title, text] = [name ?? heading, isHeading ? "" : texts.join(" · ")];
    const isNamed = Boolean(name || isHeading) && matches(title);
    return isNamed || matches(text) ? [{ passage, title, text, isNamed }] : [];
  });
  return found.sort((a, b) => Number(b.isNamed) - Number(a.isNamed));
}

/** @param {string} text @param {string} word */
function excerpt(text, word) {
  const at = plain(text).indexOf(word);
  const start = at > EXCERPT / 3 ? text.lastIndexOf(" ", at - EXCERPT / 3) + 1 : 0;
  const end = Math.max(start + EXCERPT, at + word.length);
  const more = end < text.length && "…";
  if (at < 0) return [text.slice(0, end), more];
  const after = at + word.length;
  const match = h("b", null, text.slice(at, after));
  return [start > 0 && "…", text.slice(start, at), match, text.slice(after, end), more];
}

/** @param {HTMLFormElement} form @param {string} query */
function showResults(form, query) {
  const [book, box] = [form.closest(".manual"), form.querySelector(".manual-results")];
  if (!book || !box) return;
  const words = plain(query).split(/\s+/).filter(Boolean);
  const found = words.length > 0 ? find(book, words) : [];
  const results = found.slice(0, MOST_RESULTS).map(({ passage, title, text }) => {
    const onclick = () => {
      showResults(form, "");
      visit(passage);
    };
    const label = [h("strong", null, title), " ", h("span", null, excerpt(text, words[0]))];
    return h("button", { type: "button", class: "bare", onclick }, label);
  });
  const count = words.length > 0 && t("search.found", { n: found.length });
  render(box, [h("p", { role: "status" }, count), results]);
}

export function search() {
  const show = (/** @type {any} */ { target }) => showResults(target.form, target.value);
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    event.target.querySelector(".manual-results button")?.click();
  };
  const label = t("search");
  return h(
    "form",
    { role: "search", onsubmit },
    h("input", {
      type: "search",
      "aria-label": label,
      placeholder: label,
      maxlength: 60,
      autocomplete: "off",
      oninput: show,
      onfocus: show,
    }),
    h("div", { class: "manual-results" }),
  );
}
