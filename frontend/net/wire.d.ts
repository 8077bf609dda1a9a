// The page's names for what the server says about a room, beyond the game itself.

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

/** In the lobby, and for a spectator who is not admitted, the game's own fields are absent. */
export type RoomView = Omit<Schema.RoomView, "players"> &
  Omit<View, "players" | "status"> & {
    status: Schema.NoGameView["status"];
    players: (Schema.SeatView & Schema.SideView)[];
  };
