// The server's standings for the view on screen, asked for only while they are being read.

/** @import {Session, View} from "../../types.js" */
/** @import {Standings} from "../../net/schema.js" */
/** @typedef {{view: View, standings: Standings | null, state: "asking" | "here" | "failed"}} Asked */

/** @type {WeakMap<Session, Asked>} */
const latest = new WeakMap();

/**
 * Until the answer comes the last one stands, unless that was for another reader.
 * @param {Session} session @param {() => void} redraw @returns {Asked | null} null in a replay
 */
export function standingsOf(session, redraw) {
  const { view } = session;
  const before = latest.get(session);
  if (!session.standings) return null;
  if (before && (before.view === view || (before.state === "asking" && sameReader(before, view))))
    return before;
  const standings = before && sameReader(before, view) ? before.standings : null;
  /** @type {Asked} */
  const asked = { view, standings, state: "asking" };
  latest.set(session, asked);
  session
    .standings()
    .then(
      (standings) => Object.assign(asked, { standings, state: "here" }),
      () => Object.assign(asked, { standings: null, state: "failed" }),
    )
    .then(redraw);
  return asked;
}

/** @param {Session} session */
export const forgetStandings = (session) => latest.delete(session);

/** @param {Asked} asked @param {View} view */
const sameReader = (asked, view) => asked.view.you === view.you;
