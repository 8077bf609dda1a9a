// The log, round by round, and the opening of the present round told step by step.

import { icon } from "../../art/icons.js";
import { openDialog } from "../../lib/dialog.js";
import { h, memo } from "../../lib/dom.js";
import { changes, factsOf, tally } from "../move/outcome.js";
import { change, joined, named, who } from "../words.js";
import { bearsOnScore, sinceActing } from "./news.js";
import { sentence, t } from "./sentences.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Fact, Owner, View} from "../../types.js" */
/** @import {Chapter, Line} from "./story.js" */
/** @import {Scene} from "../table.js" */

const LATEST = 3;

/** The deeds with which a step of the round's opening begins. @type {Record<string, string>} */
const STEPS = {
  payday: "wages",
  workforce_rolled: "workforce",
  event_arrived: "events",
  event_struck: "events",
  black_dice_rolled: "black_dice",
};

/** @param {View} view @param {Line} line @returns {Child} */
export function lineContent(view, line) {
  if (line.deed.type === "payday") return payday(view, line);
  const sums = tally(line.effects);
  /** @param {Owner} owner */
  const sum = (owner) => {
    const tokens = changes(sums.get(owner));
    const name = owner !== line.owner && [who(view, owner), " "];
    return tokens.length > 0 && h("span", { class: "sum" }, name, joined(tokens, " "));
  };
  const own = line.owner !== undefined && sum(line.owner);
  const others = [...sums.keys()].filter((owner) => owner !== line.owner).map(sum);
  const effects = line.effects.map((fact) => sentence(view, fact, line));
  const idle = cameToNothing(line) && t("noEffect");
  return joined([sentence(view, line.deed), own, ...effects, ...others, idle], " ");
}

/** @param {Line} line */
const cameToNothing = ({ deed, effects }) =>
  deed.type === "event_struck" &&
  deed.black_dice === 0 &&
  effects.every(({ type }) => type === "event_rolled");

/** @param {View} view @param {Line} line */
function payday(view, line) {
  const paid = view.players.map((_, owner) => {
    const own = line.effects.filter((fact) => "owner" in fact && fact.owner === owner);
    const steps = factsOf(own, "changed").map((fact) => changes(tally([fact]).get(owner)));
    const short = factsOf(own, "fell_short").length > 0 && t("fell_short.wages");
    return h("span", { class: "sum" }, joined([who(view, owner), ...steps, short], " "));
  });
  return joined([h("span", { class: "payday" }, t("payday")), ...paid], " ");
}

/** @param {number} round */
const title = (round) => (round === 0 ? t("placement") : t("round", { round }));

/**
 * @param {Scene} scene
 * @param {Set<number>} unfolded the earlier rounds that the reader has opened
 */
export function log(scene, unfolded) {
  const inputs = [scene.story, scene.wording, ...unfolded];
  return memo("div", { class: "log" }, inputs, () => chapters(scene, unfolded));
}

/** @param {Scene} scene @param {Set<number>} unfolded */
function chapters({ view, story, wording, redraw }, unfolded) {
  const lines = story.flatMap((chapter) => chapter.lines);
  const seen = lines.findLast((line) => line.owner === view.you)?.seq ?? Number.POSITIVE_INFINITY;
  /** @param {Line} line */
  const item = (line) =>
    memo(
      "li",
      { class: { "log-line": true, fresh: line.seq > seen, struck: line.struck } },
      [wording, line.seq, line.struck],
      () => (line.struck ? h("s", null, lineContent(view, line)) : lineContent(view, line)),
    );
  // The round before stays open until the reader has played in this one.
  const played = story.at(-1)?.lines.some((line) => line.owner === view.you && isAction(line));
  const firstOpen = story.length - (played ? 1 : 2);
  return story.map(({ round, lines }, index) => {
    const open = index >= firstOpen !== unfolded.has(round);
    const toggle = () => {
      if (!unfolded.delete(round)) unfolded.add(round);
      redraw();
    };
    return h(
      "div",
      { key: round, class: "chapter" },
      h(
        "h2",
        null,
        h(
          "button",
          { type: "button", class: "bare", "aria-expanded": open, onclick: toggle },
          title(round),
        ),
      ),
      open && h("ol", null, lines.map(item)),
    );
  });
}

/** @param {Line} line */
export const isAction = ({ deed }) => ["acted", "passed", "king_acted"].includes(deed.type);

/** What the others did last, newest first, for those who cannot see the log. @param {Scene} scene */
export function latest({ view, story, wording }) {
  if (view.status !== "playing") return null;
  const chapter = story[story.length - 1];
  return memo("div", { class: "latest" }, [story, wording], () => {
    const deeds = chapter.lines.filter(({ owner, struck }) => owner !== undefined && !struck);
    const since = deeds.slice(deeds.findLastIndex(({ owner }) => owner === view.you) + 1);
    const shown = since.length > 0 ? since.slice(-LATEST) : deeds.slice(-1);
    return [
      scoreNews(view, chapter),
      shown.toReversed().map((line) => h("p", null, lineContent(view, line))),
    ];
  });
}

/**
 * One line for all that changed the score since the reader acted. It opens the whole account.
 * @param {View} view @param {Chapter} chapter
 */
function scoreNews(view, { lines, previous }) {
  const news = sinceActing([...(previous?.lines ?? []), ...lines], view.you).filter(
    (line) => bearsOnScore(line) || isAction(line),
  );
  const deeds = /** @type {Fact[]} */ (news.map(({ deed }) => deed));
  const kings = factsOf(deeds, "king_acted").length;
  const headlines = [
    kings > 1 && t("news.king", { n: kings }),
    ...factsOf(deeds, "countered").map(({ card }) =>
      t.nodes("news.countered", { card: named(card) }),
    ),
    ...factsOf(deeds, "character_scored").map(({ character }) =>
      t.nodes("news.scored", { card: named(character) }),
    ),
  ].filter(Boolean);
  const gains = [...tally(news.flatMap(({ effects }) => effects))]
    .filter(([, { vp }]) => vp !== 0)
    .map(([owner, { vp }]) => h("span", { class: "sum" }, who(view, owner), " ", change("vp", vp)));
  if (headlines.length + gains.length === 0) return null;
  // The first headline may be the only one with room, and must not seem to explain every gain.
  if (headlines.length > 0 && news.filter(bearsOnScore).length > 1 && kings < 2) {
    headlines[0] = t.nodes("news.partly", { cause: headlines[0] });
  }
  const account = () => news.map((line) => h("p", { class: "log-line" }, lineContent(view, line)));
  const onclick = () =>
    openDialog(() => t(view.you === null ? "news.last" : "news.title"), account);
  return h(
    "p",
    { class: "score-news" },
    h(
      "button",
      { type: "button", class: "bare", "aria-haspopup": "dialog", onclick },
      h("span", null, joined([...gains, ...headlines.map(headline)], " ")),
      icon("next"),
    ),
  );
}

/** Set apart, since the gains beside it may have other causes too. @param {Child} words */
const headline = (words) => h("span", { class: "headline" }, words);

/** A step in fewer words than the log's. @param {View} view @param {string} step @param {Line[]} lines */
function summary(view, step, lines) {
  if (step === "workforce") return [t("opening.workforce")];
  const deeds = /** @type {Fact[]} */ (lines.map(({ deed }) => deed));
  const arrived = factsOf(deeds, "event_arrived");
  const raids = factsOf(deeds, "event_struck").filter(({ black_dice }) => black_dice > 0);
  /** @param {string} key @param {{card: string}[]} events @param {number} n */
  const list = (key, events, n) =>
    n > 0 &&
    t.nodes(key, {
      n,
      cards: joined(
        events.map(({ card }) => named(card)),
        ", ",
      ),
    });
  const listed = new Set(/** @type {unknown[]} */ ([...arrived, ...raids]));
  return [
    list("opening.arrived", arrived, arrived.length),
    ...lines.filter(({ deed }) => !listed.has(deed)).map((line) => lineContent(view, line)),
    list(
      "opening.raids",
      raids,
      raids.reduce((sum, raid) => sum + raid.black_dice, 0),
    ),
  ].filter(Boolean);
}

/** @param {View} view @param {Chapter} chapter @param {() => void} close */
export function opening(view, chapter, close) {
  const { round, lines } = chapter;
  /** @type {{name: string, lines: Line[]}[]} */
  const steps = [];
  for (const line of lines) {
    const last = steps.at(-1)?.name ?? "begins";
    const name = isAction(line) || last === "actions" ? "actions" : (STEPS[line.deed.type] ?? last);
    if (name !== steps.at(-1)?.name) steps.push({ name, lines: [] });
    if (!line.struck) steps[steps.length - 1].lines.push(line);
  }
  return h(
    "div",
    { key: `opening${round}`, class: "opening" },
    h(
      "div",
      { class: "opening-head" },
      h("h2", null, t(view.another_round ? "roundBegins" : "lastRound", { round })),
      h(
        "button",
        { type: "button", class: "quiet small", onclick: close },
        t("close"),
        icon("close"),
      ),
    ),
    scoreNews(view, chapter),
    steps.map(({ name, lines }, index) =>
      h(
        "div",
        { key: name, class: "opening-step", style: { "--step": index } },
        name !== "begins" && h("h3", null, t(`step.${name}`)),
        summary(view, name, lines).map((content) => h("p", { class: "log-line" }, content)),
      ),
    ),
  );
}
