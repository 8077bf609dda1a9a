// The player's leagues, and the ways to a new one and to the leaderboard.

import { h } from "../lib/dom.js";
import { translator } from "../lib/i18n.js";
import { fetched } from "../lib/lazy.js";
import { isPublic } from "../lib/public.js";
import { request } from "../net/api.js";

const t = translator("home");
/** A round's game shows sooner, among the player's tables. */
const REFRESH_MS = 15_000;
const FINISHED_SHOWN = 2;

/** @type {import("./main.js").Section} */
export function myLeagues(home) {
  /** @type {() => import("../lib/dom.js").Child} */
  let draw = () => null;
  let known = { player: "", at: 0 };

  home.alsoAsk(async () => {
    const { me } = home;
    if (!me || (me.player === known.player && Date.now() - known.at < REFRESH_MS)) return;
    const { leagues } = await request("GET", "/api/me/leagues", { token: me.token });
    const module = leagues.length > 0 ? await fetched(import("../leagues/my-leagues.js")) : null;
    const older = leagues.filter(({ status }) => status === "finished").slice(FINISHED_SHOWN);
    known = { player: me.player, at: Date.now() };
    draw = () => module?.leagueList(leagues.filter((each) => !older.includes(each)));
  });

  return () => home.me?.player === known.player && draw();
}

export const leagueLinks = () => () =>
  h(
    "p",
    { class: "more-pages" },
    h("a", { href: "/leagues" }, t("runLeague")),
    isPublic && h("a", { href: "/leaderboard" }, t("leaderboard")),
  );
