// The town: the threats outside its wall, and a street for each colour with its building and activities.

import { cube } from "../../art/pieces.js";
import { activityFace, eventFace } from "../../cards/face.js";
import { gist } from "../../cards/gist.js";
import { t as cardWords } from "../../cards/words.js";
import { h, memo } from "../../lib/dom.js";
import { colourOf, nameOf, t } from "../words.js";
import { building, farmFace } from "./buildings.js";
import { cathedral } from "./cathedral.js";
import { citizenAt, originsAt } from "./citizens.js";
import { countryside, plot, wall } from "./ground.js";
import { place } from "./place.js";
import { raiders } from "./square.js";

/** @import {BuildingName, Colour, GameEvent, Owner, View} from "../../types.js" */
/** @import {Scene} from "../table.js" */

const LEVELS = [1, 2, 3];

/** @param {Scene} scene */
export function town(scene) {
  const { view } = scene;
  const names = /** @type {BuildingName[]} */ (Object.keys(view.plans));
  return h(
    "div",
    { key: "town", class: ["town", { long: view.events.length > 7 }] },
    memo("div", { class: ["outside", { thronged: view.events.length > 4 }] }, [], countryside),
    h(
      "section",
      { class: "events", "aria-label": t("events") },
      view.events.map((event) =>
        place(scene, `event:${event.id}`, [view.cards, event.cubes], () => eventCard(view, event)),
      ),
    ),
    h(
      "div",
      { class: "gate" },
      memo("div", { class: "rampart" }, [], wall),
      !scene.narrow && raiders(scene),
    ),
    names.map((name) => quarter(scene, name)),
    h(
      "div",
      { class: "high-street" },
      cathedral(scene),
      place(scene, "farm", [], farmFace, { class: "farm" }),
    ),
  );
}

/** @param {View} view @param {GameEvent} event @param {"tile" | "full"} [size] */
export const eventCard = (view, { card, cubes }, size) =>
  eventFace(card, view.cards.events[card], {
    size,
    solo: view.solo,
    gist: size !== "full" && gist(card, view),
    cubes: cubes.map((owner) => cube(colourOf(view, owner), nameOf(view, owner))),
  });

/** @param {Scene} scene @param {BuildingName} name */
function quarter(scene, name) {
  const { colour } = scene.view.plans[name];
  return h(
    "section",
    { class: "quarter", "aria-label": t(`quarter.${colour}`) },
    building(scene, name),
    LEVELS.map((level) => activityPlace(scene, colour, level)),
  );
}

/** @param {Scene} scene @param {Colour} colour @param {number} level */
function activityPlace(scene, colour, level) {
  const { view, wording } = scene;
  const cards = view.cards.activities;
  const id = Object.keys(view.activities).find(
    (id) => cards[id].colour === colour && cards[id].level === level,
  );
  if (!id) {
    return memo("div", { key: level, class: "plot", "data-colour": colour }, [wording], () => [
      plot(level),
      h("p", null, cardWords("face.level", { n: level })),
    ]);
  }
  const movable = originsAt(scene, id);
  const inputs = [cards[id], view.activities[id], movable];
  const stocked = new Set(view.activities[id].cubes).size > 2;
  const look = { class: ["activity", { picking: movable, stocked }] };
  return place(scene, `activity:${id}`, inputs, () => activityCard(scene, id), look);
}

/** @param {Scene} scene @param {string} id @param {"tile" | "full"} [size] */
export function activityCard(scene, id, size) {
  const { view } = scene;
  const { spaces, picture, cubes } = view.activities[id];
  /** @param {Owner | null} owner */
  const tradesman = (owner) =>
    owner !== null &&
    citizenAt(
      scene,
      owner,
      { from: "activity", activity: id },
      t("tradesmanOf", { name: nameOf(view, owner) }),
    );
  return activityFace(id, view.cards.activities[id], {
    size,
    solo: view.solo,
    gist: size !== "full" && gist(id, view),
    spaces: spaces.map(tradesman),
    picture: picture.map(tradesman),
    extra: [...new Set(cubes)].map((owner) => storedCubes(view, owner, cubes)),
  });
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
