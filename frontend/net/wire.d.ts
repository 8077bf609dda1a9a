// The page's names for what the server says about a room, beyond the game itself.

import type { Replay } from "../replay/replay.js";
import type { LogEntry, View } from "../types.js";
import type * as Schema from "./schema.js";

export type {
  ChatLine,
  ClaimView as Claim,
  Difference as CardDifference,
  Options,
  Presence,
  RoomSummary as Overview,
} from "./schema.js";
export type { LogEntry };

/** What a route such as `GET /api/push-key` answers. A path that is any string is not checked. */
export type Answer<Route> = Route extends keyof Schema.Answers
  ? Schema.Answers[Route] extends Schema.Replay
    ? Replay
    : Schema.Answers[Route]
  : any;

/** In the lobby, and for a spectator who is not admitted, the game's own fields are absent. */
export type RoomView = Omit<Schema.RoomView, "players"> &
  Omit<View, "players" | "status"> & {
    status: Schema.NoGameView["status"];
    players: (Schema.SeatView & Schema.SideView)[];
  };
