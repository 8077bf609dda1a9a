/** The values printed on a card, in words. */
import { translator } from "../lib/i18n.js";
import { cardName, inSentence } from "./words.js";

const t = translator("card-values");

/** A field that has no name here keeps the one that it has in a file. @param {string} field */
export const fieldName = (field) => (t.has(field) ? t(field) : field);

/** A number, a colour or a list of colours. @param {unknown} value */
export const valueName = (value) =>
  [value]
    .flat()
    .map((each) => (typeof each === "string" ? t(each) : each))
    .join(", ");

/** @param {Record<string, any>} difference from the built-in set, as the server reports it */
export const describeDifference = ({ card, field, value, built_in }) =>
  t("difference", {
    card: cardName(card),
    field: inSentence(fieldName(field)),
    value: valueName(value),
    builtIn: valueName(built_in),
  });
