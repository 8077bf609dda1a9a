/** False on a private server, whose pages show no open tables, no search and no leaderboard. */
export const isPublic =
  document.querySelector('meta[name="troyes-public"]')?.getAttribute("content") !== "no";
