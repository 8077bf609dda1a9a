// Choosing a language, and turning a text into words. Nothing here touches the page.

/** @typedef {{code: string, name: string, locale: string}} Language */
/**
 * A text has `{name}` placeholders. One that depends on a number has a form for each of the
 * language's plural categories, and `=0` if none at all has words of its own.
 * @typedef {string | {[form in Intl.LDMLPluralRule | "=0"]?: string} & {other: string}} Text
 */

/** @typedef {Pick<Intl.PluralRules, "select">} Plurals */

/**
 * A language's plural rules, which remember their answers: a tap asks dozens of times.
 * @param {string} locale
 * @returns {Plurals}
 */
export function pluralsOf(locale) {
  const rules = new Intl.PluralRules(locale);
  /** @type {Record<number, Intl.LDMLPluralRule>} */
  const known = {};
  return { select: (count) => (known[count] ??= rules.select(count)) };
}

/**
 * The language for the first wish that has one, or else the first language. "pt-BR" is met by
 * "pt-BR", and failing that by "pt".
 * @param {string[]} wishes
 * @param {Language[]} languages
 */
export function bestLanguage(wishes, languages) {
  for (const wish of wishes) {
    for (const parts = wish.toLowerCase().split("-"); parts.length > 0; parts.pop()) {
      const found = languages.find(({ code }) => code.toLowerCase() === parts.join("-"));
      if (found) return found;
    }
  }
  return languages[0];
}

/**
 * The text's runs of words, with its parameters between them. The `count` parameter, or else `n`,
 * chooses among plural forms.
 * @template Value
 * @param {Text} text
 * @param {Record<string, Value>} params
 * @param {Plurals} plurals
 */
export function fill(text, params, plurals) {
  const template =
    typeof text === "string" ? text : pluralForm(text, Number(params.count ?? params.n), plurals);
  if (!template.includes("{")) return [template];
  return template.split(/\{(\w+)\}/).map((part, i) => (i % 2 ? params[part] : part));
}

/**
 * @param {Exclude<Text, string>} forms
 * @param {number} count
 * @param {Plurals} plurals
 */
function pluralForm(forms, count, plurals) {
  return (count === 0 ? forms["=0"] : undefined) ?? forms[plurals.select(count)] ?? forms.other;
}
