// When someone is missing, or everyone has had enough: stand-ins, resigning and abandoning.

import { confirmed } from "../lib/dialog.js";
import { button } from "../lib/forms.js";
import { listOf } from "../lib/i18n.js";
import { t } from "./words.js";

/** @typedef {import("./visit.js").Visit} Visit */
/** @typedef {import("./notices.js").Notice} Notice */

/** The device's seats that still have a say. @param {Visit} visit */
export const voters = (visit) =>
  visit.seated.filter(({ seat }) => !visit.view.resigned.includes(seat));

/**
 * People who share a device agree aloud, so one tap votes for them all.
 * @param {Visit} visit
 * @param {import("../net/schema.js").Command} command
 * @param {() => boolean} stillOpen
 */
async function voteTogether(visit, command, stillOpen) {
  for (const held of voters(visit)) {
    if (!stillOpen() || !(await visit.attempt(command, held))) return;
  }
}

/**
 * @param {Visit} visit
 * @param {number} seat
 */
export function voteForBot(visit, seat) {
  const unreplaced = () => !visit.view.players[seat].stand_in;
  return voteTogether(visit, { type: "vote_bot", seat }, unreplaced);
}

/** @param {Visit} visit */
function voteToAbandon(visit) {
  const playing = () => !visit.view.abandoned;
  return voteTogether(visit, { type: "vote_abandon", agree: true }, playing);
}

/** @param {Visit} visit */
export async function proposeToAbandon(visit) {
  const question = { title: t("abandon"), text: t("abandonWhy"), yes: t("abandonYes") };
  if (await confirmed(question)) voteToAbandon(visit);
}

/** @param {Visit} visit */
export async function handOver(visit) {
  const question = { title: t("handOver"), text: t("handOverWhy"), yes: t("handOverYes") };
  if (await confirmed(question)) visit.attempt({ type: "hand_over" });
}

/** @param {Visit} visit */
export async function resign(visit) {
  const { you, players, resigned } = visit.view;
  // By the time of the answer, a shared device may be showing another seat.
  const held = visit.held(you);
  const text = t(players.length - resigned.length > 2 ? "resignWhy" : "resignEnds");
  const question = { title: t("resign"), text, yes: t("resignYes") };
  if (held && (await confirmed(question))) visit.attempt({ type: "resign" }, held);
}

/**
 * The seats for which a bot can be voted in.
 * @param {Visit} visit
 */
export function absentSeats(visit) {
  const absent = (voters(visit).length > 0 && visit.session.presence?.absent) || [];
  return absent.filter((seat) => !visit.view.players[seat].stand_in && !visit.held(seat));
}

/**
 * @param {Visit} visit
 * @returns {(Notice | false)[]}
 */
export function voteNotices(visit) {
  if (visit.view.status !== "playing" || voters(visit).length === 0) return [];
  return [botNotice(visit), abandonNotice(visit)];
}

/**
 * @param {Visit} visit
 * @param {number[]} voted
 * @param {number[]} missing
 */
function tally(visit, voted, missing) {
  const names = (/** @type {number[]} */ seats) => listOf(seats.map((seat) => visit.nameOf(seat)));
  return {
    n: voted.length,
    voters: names(voted),
    missing: names(missing),
    mine: voted.some((seat) => visit.held(seat)),
  };
}

/**
 * A vote under way, or the offer of one when the table waits for someone who is away.
 * @param {Visit} visit
 * @returns {Notice | false}
 */
function botNotice(visit) {
  const { bot_vote } = visit.view;
  const [seat] = absentSeats(visit);
  if (seat === undefined) return false;
  const missing = visit.session.presence?.missing_voters ?? [];
  const words = { name: visit.nameOf(seat), ...tally(visit, bot_vote?.voters ?? [], missing) };
  const key = `bot.${visit.log.length}.${words.n}`;
  if (words.mine)
    return { key, text: t(words.missing ? "voted" : "votedLast", words), dismiss: true };
  const label = bot_vote ? t("agree") : t("voteBot", words);
  const actions = button(label, () => voteForBot(visit, seat));
  return { key, text: t(bot_vote ? "botVote" : "absent", words), actions, dismiss: true };
}

/**
 * @param {Visit} visit
 * @returns {Notice | false}
 */
function abandonNotice(visit) {
  const words = tally(visit, visit.view.abandon_votes, visit.view.missing_to_abandon);
  return (
    words.n > 0 && {
      key: `abandon.${visit.log.length}.${words.n}`,
      dismiss: words.mine || undefined,
      text: t(words.mine ? "abandonVoted" : "abandonVote", words),
      actions: [
        !words.mine && button(t("abandonYes"), () => voteToAbandon(visit)),
        button(t("playOn"), () => visit.attempt({ type: "vote_abandon", agree: false })),
      ],
    }
  );
}
