/** The chapter on the parts of The Ladies of Troyes that a table can add. */
import { die } from "../art/pieces.js";
import { h } from "../lib/dom.js";
import { paragraphs, rich, section, t } from "./prose.js";
import { moduleCards } from "./reference.js";

const purchase = () =>
  h(
    "p",
    { class: "manual-figure manual-example" },
    h("span", { class: "manual-pieces" }, die("purple", 4), die("yellow", 5)),
    t("head.example"),
  );

/** @param {import("../cards/set.js").CardSet} cards */
export const expansion = (cards) => [
  paragraphs("expansion", true),
  h("p", { class: "notice" }, rich("expansion.missing")),
  section("head", paragraphs("head"), purchase()),
  section("ladies", paragraphs("ladies"), moduleCards(cards, "ladies")),
  section("openCharacter"),
  section("openScores"),
];
