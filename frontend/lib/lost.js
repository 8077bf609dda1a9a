// The page for an address that leads nowhere.

import { building } from "../art/scenes.js";
import { h } from "./dom.js";
import { pageFooter, pageHeader } from "./header.js";
import { translator } from "./i18n.js";

const t = translator("site");

export function lostPage() {
  const missing =
    { "/r/": "noTable", "/l/": "noLeague" }[location.pathname.slice(0, 3)] ?? "noPage";
  document.title = `${t(missing)} · Troyes`;
  const notice = h(
    "div",
    { class: "panel illuminated lost" },
    building("farm"),
    h("h1", null, t(missing)),
    h("p", null, t(`${missing}Why`)),
    h("a", { class: "button primary", href: "/" }, t("toHome")),
  );
  return [pageHeader(), h("main", { class: "page-narrow" }, notice), pageFooter()];
}
