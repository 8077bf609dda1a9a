// The board: the queue of events, and a quarter for each colour with its building and activities.

import { citizen, coin, cube, die } from "../../art/pieces.js";
import { building as picture, skyline } from "../../art/scenes.js";
import { activityBack, activityFace, eventFace } from "../../cards/face.js";
import { cardName } from "../../cards/words.js";
import { h } from "../../lib/dom.js";
import { colourOf, nameOf, t } from "../words.js";
import { building, cathedral, plaque } from "./buildings.js";
import { place } from "./place.js";

/** @import {BuildingName, Colour, Owner, View} from "../../types.js" */
/** @import {Scene} from "../table.js" */

const LEVELS = [1, 2, 3];

/** @param {Scene} scene */
export function town(scene) {
  const { view } = scene;
  const names = /** @type {BuildingName[]} */ (Object.keys(view.plans));
  return h(
    "div",
    { class: "town" },
    h(
      "section",
      {
        class: "events",
        "data-part": "events",
        "aria-label": t("events"),
        style: { "--events": view.events.length },
      },
      view.events.map((event) => eventPlace(scene, event)),
      view.round < view.rounds &&
        h("div", { class: "events-to-come" }, skyline(), h("p", null, t("eventsToCome"))),
    ),
    names.map((name) => quarter(scene, name)),
  );
}

/** @param {Scene} scene @param {import("../../types.js").GameEvent} event */
function eventPlace(scene, { id, card, cubes }) {
  const { view } = scene;
  const numbers = view.cards.events[card];
  const face = () =>
    eventFace(card, numbers, {
      solo: view.solo,
      cubes: cubes.map((owner) => cube(colourOf(view, owner), nameOf(view, owner))),
    });
  return place(scene, `event:${id}`, [numbers, cubes], face);
}

/** @param {Scene} scene @param {BuildingName} name */
function quarter(scene, name) {
  const { colour } = scene.view.plans[name];
  return h(
    "section",
    {
      class: `quarter quarter-${colour}`,
      "data-part": colour,
      "aria-label": t(`quarter.${colour}`),
    },
    building(scene, name),
    LEVELS.map((level) => activityPlace(scene, colour, level)),
    colour === "white" && cathedral(scene),
    colour === "yellow" && farm(scene),
  );
}

/** @param {Scene} scene @param {Colour} colour @param {number} level */
function activityPlace(scene, colour, level) {
  const { view } = scene;
  const cards = view.cards.activities;
  const id = Object.keys(view.activities).find(
    (id) => cards[id].colour === colour && cards[id].level === level,
  );
  if (!id) return h("div", { class: "face-down" }, activityBack(colour, level));
  const { spaces, picture, cubes } = view.activities[id];
  /** @param {Owner | null} owner */
  const tradesman = (owner) =>
    owner !== null &&
    citizen(colourOf(view, owner), t("tradesmanOf", { name: nameOf(view, owner) }));
  const face = () =>
    activityFace(id, cards[id], {
      solo: view.solo,
      spaces: spaces.map(tradesman),
      picture: picture.map(tradesman),
      extra: [...new Set(cubes)].map((owner) => storedCubes(view, owner, cubes)),
    });
  return place(scene, `activity:${id}`, [cards[id], view.activities[id]], face);
}

/** @param {View} view @param {Owner} owner @param {Owner[]} cubes */
function storedCubes(view, owner, cubes) {
  const n = cubes.filter((other) => other === owner).length;
  const label = t("cubesOf", { n, name: nameOf(view, owner) });
  return h(
    "span",
    { class: "amount stored", role: "img", "aria-label": label },
    n,
    cube(colourOf(view, owner)),
  );
}

/** @param {Scene} scene */
function farm(scene) {
  const face = () =>
    plaque(
      "yellow",
      [
        cardName("farm"),
        h(
          "span",
          { class: "plaque-note" },
          die("yellow", 0),
          t("halved"),
          coin(t("unit.deniers", { n: 2 })),
        ),
      ],
      h("div", { class: "plaque-picture" }, picture("farm")),
    );
  return place(scene, "farm", [], face, { class: "farm" });
}
