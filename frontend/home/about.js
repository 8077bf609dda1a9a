// The game in three points, for someone who has never heard of it.

import { building } from "../art/scenes.js";
import { h } from "../lib/dom.js";
import { translator } from "../lib/i18n.js";

const t = translator("home");
const POINTS = { aboutDice: "city_hall", aboutTown: "cathedral", aboutSecret: "palace" };

export const aboutSection = () => () =>
  h(
    "section",
    { class: "home-about", "aria-label": t("about") },
    Object.entries(POINTS).map(([point, picture]) =>
      h("div", null, building(picture), h("h2", null, t(point)), h("p", null, t(`${point}Text`))),
    ),
    h("a", { class: "button", href: "/manual" }, t("learn")),
  );
