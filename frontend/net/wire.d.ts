// What the server says about a room, beyond the game itself. docs/api.md describes each field.

import type { LogEntry, View } from "../types";

export type { LogEntry };

export interface Options {
  bonus: boolean;
  solo: boolean;
  undo: boolean;
  hints: boolean | null;
  move_time: number | null;
  spectators: boolean;
  spectator_chat: boolean;
}

export interface Claim {
  id: number;
  seat: number;
  confirmed_by: number | null;
  settles_at: number;
}

export interface Sitter {
  name: string;
  colour: string;
  bot: string | null;
  stand_in: "asked" | "voted" | null;
  claimed: number;
}

export interface RoomFields {
  status: "lobby" | "playing" | "finished";
  url: string;
  host: number | null;
  fixed_deal: boolean;
  seed_hash: string;
  seed: string | null;
  card_differences: CardDifference[];
  options: Options;
  hints: boolean;
  undo: number | null;
  deadline: number | null;
  admitted: boolean;
  abandoned: boolean;
  abandon_votes: number[];
  bot_vote: { seat: number; voters: number[] } | null;
  claims: Claim[];
  rematch: string | null;
  players: (View["players"][number] & Sitter)[];
}

/** In the lobby, and for a spectator who is not admitted, the game's own fields are absent. */
export type RoomView = Omit<View, keyof RoomFields> & RoomFields;

export interface CardDifference {
  card: string;
  field: string;
  value: unknown;
  built_in: unknown;
}

export interface ChatLine {
  seq: number;
  at: number;
  seat: number | null;
  name: string;
  colour: string | null;
  text: string;
}

export interface Presence {
  online: number[];
  absent: number[];
  spectators: number;
}

export interface Overview {
  room: string;
  status: RoomFields["status"];
  you: number | null;
  turn: number | null;
  round: number;
  players: Pick<Sitter, "name" | "colour" | "bot">[];
  changed_at: number;
}
