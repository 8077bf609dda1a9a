// The top and the foot of every page but the table. Styled by page.css; redraw on a new language.

import { h } from "./dom.js";
import { translator } from "./i18n.js";
import { languageMenu } from "./language-menu.js";

const t = translator("site");

export function pageHeader() {
  return h(
    "header",
    { class: "page-header" },
    h(
      "a",
      { class: "wordmark", href: "/", "aria-label": t("home") },
      h("img", { src: "/static/art/logo.svg", alt: "", width: 36, height: 36 }),
      h("span", null, "Troyes"),
    ),
    h("nav", { "aria-label": t("pages") }, pageLink("manual"), pageLink("cards")),
    languageMenu("quiet"),
  );
}

export function pageFooter() {
  return h(
    "footer",
    { class: "page-footer" },
    h("hr", { class: "vine" }),
    h("p", null, t("credit")),
    h("p", null, pageLink("replay")),
  );
}

/** @param {string} page */
function pageLink(page) {
  const href = `/${page}`;
  return h("a", { href, "aria-current": location.pathname === href ? "page" : null }, t(page));
}
