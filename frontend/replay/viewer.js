// The real table on a read-only session, with the replay's bar under it.

import { openDialog, toast } from "../lib/dialog.js";
import { h, render } from "../lib/dom.js";
import { button, iconButton } from "../lib/forms.js";
import { onLanguage } from "../lib/i18n.js";
import { fetched } from "../lib/lazy.js";
import { shareOrigin } from "../net/server.js";
import { mountTable } from "../table/table.js";
import { writeMove } from "./address.js";
import { Controls } from "./controls.js";
import { luckPanel } from "./luck.js";
import { openSeedDialog } from "./seed-dialog.js";
import { t } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {ReplaySession} from "./session.js" */
/**
 * @typedef {object} Surroundings
 * @property {string | null} room null for a file, to which no link can lead
 * @property {() => Child} menu for the table's top bar
 * @property {() => Child} [way] at the end of the replay's bar
 * @property {() => Child} [final] under the final count
 * @property {import("../review/review.js").Viewer["ask"]} askForReview
 */

/** @param {ReplaySession} session @param {Surroundings} surroundings */
export function createViewer(session, { room, menu, way, final, askForReview }) {
  const { replay } = session;
  const root = document.createElement("div");
  const tableRoot = document.createElement("div");
  root.className = "replay";
  tableRoot.className = "replay-table";

  /** @type {import("../review/review.js").Review | null} */
  let review = null;
  let isGone = false;

  /** @param {boolean} [withSummary] */
  async function openReview(withSummary = true) {
    const module = await fetched(import("../review/review.js"));
    if (!module) return toast(t("unreachable"), "bad");
    if (isGone) return;
    if (!review) {
      const [pause, { showMove }] = [() => controls.pause(), table];
      review = new module.Review(session, { ask: askForReview, redraw, pause, showMove });
      review.load();
      root.classList.add("reviewing");
      writeMove(session.position, true);
      redraw();
    }
    if (withSummary) review.openSummary();
  }
  const isReviewable = Boolean(replay.result) && replay.source !== "older_file";
  /** @param {string} [classes] */
  const reviewButton = (classes) =>
    isReviewable &&
    button(t("review"), () => openReview(), { icon: "chart", class: classes, "data-do": "review" });

  function redraw() {
    table.redraw();
    drawBar();
  }

  const controls = new Controls(session, drawBar);
  function drawBar() {
    const link = room && iconButton("link", t("link"), () => shareMove(room, session.position));
    root.classList.toggle("at-dawn", session.roundStarts.includes(session.position));
    const bar = controls.draw([link, way?.()], review?.chart());
    render(root, [tableRoot, h("nav", { class: "replay-bar", "aria-label": t("replay") }, bar)]);
  }

  const table = mountTable(tableRoot, session, {
    menu: () => [reviewButton("small quiet"), menu()],
    note: (move) => review?.note(move),
    prompt: () => review?.buttons(),
    final: () => [
      reviewButton(),
      final?.(),
      button(
        t("checkDice"),
        () => openSeedDialog(replay, [replay.opening, ...replay.moves], room, replay.source),
        { icon: "dice" },
      ),
    ],
    afterCount: () => luckPanel(session.view, replay.luck),
  });
  const stops = [session.subscribe(drawBar), onLanguage(drawBar)];
  document.addEventListener("keydown", controls.onKey);
  drawBar();
  return {
    root,
    redraw: drawBar,
    /** At the first position, with the summary. */
    openReview: () => isReviewable && openReview(session.position === 0),
    destroy() {
      isGone = true;
      review?.destroy();
      controls.pause();
      for (const stop of stops) stop();
      document.removeEventListener("keydown", controls.onKey);
      table.destroy();
    },
  };
}

/** @param {string} room @param {number} position */
async function shareMove(room, position) {
  const origin = await shareOrigin().catch(() => location.origin);
  const url = `${origin}/replay?room=${encodeURIComponent(room)}#move=${position}`;
  let copied = false;
  /** @param {import("../lib/dialog.js").Dialog} dialog */
  const body = (dialog) => {
    /** @type {(event: any) => void} */
    const select = (event) => event.target.select();
    const copy = () => {
      /** @type {HTMLInputElement} */ (document.querySelector(".move-link input")).select();
      // The newer clipboard is withheld over plain HTTP, as on a home network.
      copied = document.execCommand("copy");
      dialog.redraw();
    };
    return [
      h("p", null, t("linkAbout")),
      h(
        "div",
        { class: "move-link" },
        h("input", { readonly: true, value: url, "aria-label": t("link"), onfocus: select }),
        button(t(copied ? "copied" : "copy"), copy, {
          class: "primary",
          icon: copied ? "check" : "copy",
        }),
      ),
    ];
  };
  openDialog(() => t("linkTo", { position }), body);
}
