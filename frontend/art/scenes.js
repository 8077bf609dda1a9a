/** The town and the cards' pictures. They are drawn in the SVG files beside this one. */
import { h } from "../lib/dom.js";

/** @param {string} file @param {string} id */
export const drawing = (file, id) => h("use", { href: `/static/art/${file}.svg#${id}` });

/** @param {Record<string, string>} props @param {import("../lib/dom.js").Child[]} shapes */
export const scene = (props, ...shapes) =>
  h("svg", { "aria-hidden": "true", ...props, class: ["scene", props.class] }, ...shapes);

/** The picture of an activity, an event or a character. @param {string} id */
export const emblem = (id) =>
  scene({ class: "emblem", viewBox: "0 0 64 64" }, drawing("emblems", id));

/** The face of a level of the computer. @param {string} level */
export const botFace = (level) =>
  scene({ class: "bot-face", viewBox: "0 0 64 64" }, drawing("faces", level));

/** @param {string} id "palace", "bishopric", "city_hall", "cathedral" or "farm" */
export const building = (id) =>
  scene({ viewBox: `0 0 120 ${id === "cathedral" ? 120 : 80}` }, drawing("town", id));

/** What a phone's tile shows of a building. @param {string} id */
export const roof = (id) =>
  scene(
    { class: "roof", viewBox: "0 0 120 24", preserveAspectRatio: "none" },
    drawing("town", `${id}_roof`),
  );

/** Troyes from beyond its walls. A narrow box crops it from both sides. */
export const skyline = () =>
  scene(
    { viewBox: "0 0 1800 300", preserveAspectRatio: "xMidYMax slice" },
    drawing("town", "skyline"),
  );

export const logo = () =>
  scene(
    { viewBox: "0 0 64 64" },
    h("image", { href: "/static/art/logo.svg", width: 64, height: 64 }),
  );
