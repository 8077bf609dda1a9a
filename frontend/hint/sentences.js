// The server's reasons for a move, in one or two sentences. Nothing here touches the page.

/** @typedef {import("../net/schema.js").Why} Why */
/**
 * @typedef {object} Words
 * @property {(key: string, params?: Record<string, unknown>) => string} t the texts of `why.json`
 * @property {(items: string[]) => string} list
 * @property {(id: string) => string} card
 * @property {(owner: number) => string} name
 * @property {(number: number) => string} number
 */

const MOST_CLAUSES = 3;
/** In VP. A smaller lead is within the search's own noise. */
const CLEAR_LEAD = 0.5;

/**
 * What the move does, then what it leads to. Each clause comes from a field of `why`.
 * @param {Why} why
 * @param {Words} words
 */
export function sentences(why, words) {
  const found = [deeds(why, words).slice(0, MOST_CLAUSES), consequences(why, words)]
    .filter((clauses) => clauses.length > 0)
    .map((clauses, i) => words.t(i ? "second" : "first", { clauses: words.list(clauses) }));
  return [...found, ...verdict(why, words, found.length === 0)].slice(0, 2).join(" ");
}

/** The weightiest first. @param {Why} why @param {Words} words */
function deeds(why, { t, list, card, name }) {
  const { beats = [], turns = [], levels = [], cubes = 0, shots = 0, rerolls } = why;
  const figures = (/** @type {number[]} */ values) => list(values.map(String));
  const gains = /** @type {const} */ (["vp", "deniers", "influence"])
    .filter((resource) => (why[resource] ?? 0) > 0)
    .map((resource) => t(resource, { n: why[resource] }));
  const aimed = !why.counters && !why.fights && !why.stores;
  return [
    beats.length > 0 && t("beats", { count: beats.length, values: figures(beats) }),
    turns.length > 0 && t("turns", { count: turns.length, values: figures(turns) }),
    rerolls &&
      t(why.saving_faces ? "rerolls.saving" : "rerolls", {
        die: t(`die.${rerolls.colour}`, rerolls),
        n: why.saving_faces,
      }),
    why.kind === "concede" && t("concedes"),
    why.counters && t("counters", { card: card(why.counters) }),
    why.hires && t("hires", { card: card(why.hires) }),
    why.fights && t("fights", { n: cubes, card: card(why.fights) }),
    why.stores && t(why.hires ? "stores.there" : "stores", { n: cubes, card: card(why.stores) }),
    aimed && cubes > 0 && t("aims", { n: cubes }),
    shots > 0 && t("shots", { n: shots }),
    levels.length > 0 && t("levels", { count: levels.length, levels: figures(levels) }),
    why.workforce && t(`workforce.${why.workforce}`),
    typeof why.expels === "number" &&
      t(why.expels < 0 ? "expels.king" : "expels", { name: name(why.expels) }),
    gains.length > 0 && t(why.kind === "pass" ? "passes" : "gains", { gains: gains.join(", ") }),
    why.character && t("character", { card: card(why.character) }),
  ].filter((clause) => typeof clause === "string");
}

/** @param {Why} why @param {Words} words */
function consequences({ denies, prepares }, { t, card, name }) {
  /** @param {string} family @param {NonNullable<Why["prepares"]>} purpose */
  const aim = (family, { action, card: id }) => t(`${family}.${action}`, { card: id && card(id) });
  const clauses = [];
  if (denies) {
    const { die, rival, purpose } = denies;
    clauses.push(
      die
        ? t("denies", {
            die: t(`die.${die.colour}`, die),
            name: name(rival),
            aim: aim("to", purpose),
          })
        : t("forestalls", { name: name(rival), aim: aim("to", purpose) }),
    );
  }
  if (prepares) clauses.push(t("prepares", { aim: aim("to", prepares) }));
  return clauses;
}

/** @param {Why} why @param {Words} words @param {boolean} needed there is nothing else to say */
function verdict({ lead }, { t, number }, needed) {
  if (typeof lead !== "number") return needed ? [t("best")] : [];
  return [lead < CLEAR_LEAD ? t("close") : t("lead", { vp: number(lead) })];
}
