// The page's names for what the server sends about a game. The fields come from the API's schema.

import type * as Schema from "./net/schema.js";
import type { Fact, LogLine as LogEntry } from "./net/schema.js";

export type {
  Activity,
  ActivityCard,
  Building,
  CardSet,
  Die,
  Event as GameEvent,
  EventCard,
  Group,
  Origin,
  Plan,
  Refusal,
  Result,
  Score,
  SideView as Side,
  Volley,
} from "./net/schema.js";
export type { Fact, LogEntry };

export type Colour = Schema.Die["colour"];
export type BuildingName = Schema.Settle["building"];
export type Resource = Schema.Changed["resource"];
export type Phase = Schema.GameView["phase"];
/** A seat, or -1 for the neutral side or the King. */
export type Owner = number;

/** A replay knows who played, but not what only a live room does. */
export type Player = Schema.SideView &
  Pick<Schema.SeatView, "name" | "colour"> &
  Partial<Pick<Schema.SeatView, "stand_in">>;
export type View = Omit<Schema.GameView, "players"> & { players: Player[]; resigned?: number[] };

type KeysOfAny<Union> = Union extends unknown ? keyof Union : never;
/** Lets a field of some of a union's members be read from all: on the others it is undefined. */
type Readable<Union, All = Union> = Union extends unknown
  ? Union & { [Key in Exclude<KeysOfAny<All>, keyof Union>]?: undefined }
  : never;

/** The page never builds a move: it sends the one in an offer. */
export type Move = Readable<Schema.Move>;
export type Draft = Schema.Draft & Required<Pick<Schema.Draft, "dice">>;
export type Offer = Omit<Schema.Offer, "move"> & { move?: Move };
export type Advice = Omit<Schema.Advice, "offers"> & { offers: Record<string, Offer> };

/** Each kind of fact, by its `type`. */
export type Facts = { [Each in Fact as Each["type"]]: Each };

/** All that the table knows of a game, live or replayed. */
export type Session = {
  readonly view: View;
  readonly log: LogEntry[];
  readonly readOnly?: boolean;
  /** A guide does the explaining, so there are no tips and no round's opening. */
  readonly guided?: boolean;
  /** The advice that a decision begins with, if it came with the view. */
  readonly firstAdvice?: Advice | null;
  /** The listener gets the log's new entries: none after a jump. Returns how to stop listening. */
  subscribe(listener: (entries: LogEntry[]) => void): () => void;
  /** Rejects with the server's `{code, reason?, details?}`. */
  send(move: Move): Promise<unknown>;
  advise(draft: Draft): Promise<Advice>;
  /** Who is winning, as far as the view's reader may know. A replay cannot ask. */
  standings?(): Promise<Schema.Standings>;
};
