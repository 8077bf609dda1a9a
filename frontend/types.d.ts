// What the server sends about a game. The fields are described in app/rules and in the API's schema.

import type { ActivityCard, CardSet, EventCard } from "./cards/set.js";

export type Colour = "red" | "white" | "yellow";
export type BuildingName = "palace" | "bishopric" | "city_hall";
export type Resource = "deniers" | "influence" | "vp";
export type Phase = "placement" | "defence" | "action" | "aim" | "over";
/** A seat, or -1 for the neutral side or the King. */
export type Owner = number;

export type Die = { id: number; owner: Owner; colour: Colour; value: number };
export type Plan = { colour: Colour; wage: number; rows: number[][] };
export type Building = { spaces: (Owner | null)[]; expelled: Owner[]; protected: Owner[] };
export type Activity = { spaces: (Owner | null)[]; picture: Owner[]; cubes: Owner[] };
export type GameEvent = { id: string; card: string; cubes: Owner[] };
export type Volley = { activity: string; left: number; cubes: number; must_roll: boolean };

export type Group = {
  dice: Die[];
  colour: Colour | null;
  values: number[];
  total: number;
  price: { to: Owner; deniers: number }[];
  cube: string | null;
};

export type Score = {
  owner: Owner;
  during_game: number;
  events: number;
  tradesmen: number;
  cathedral: number;
  characters: Record<string, number>;
  total: number;
};

export type Result = {
  scores: number[];
  winners: Owner[];
  /** Empty for an abandoned game. */
  lines: Score[];
  margin?: number | null;
  rank?: number | null;
};

export type { ActivityCard, CardSet, EventCard };

export type Side = {
  deniers: number;
  influence: number;
  vp: number | null;
  characters: string[] | null;
  supply: number;
  citizens: number;
  passed: boolean;
  pass_money: number;
  trophies: string[];
  wages: number;
  lacking_levels: number[];
  progress: Record<string, number>;
};
export type Player = Side & { name: string; colour: string; stand_in?: string | null };

export type View = {
  status: "playing" | "finished";
  you: number | null;
  turn: number | null;
  phase: Phase;
  round: number;
  rounds: number;
  start_player: Owner;
  solo: boolean;
  bonus: boolean;
  players: Player[];
  neutral: Side;
  plans: Record<BuildingName, Plan>;
  buildings: Record<BuildingName, Building>;
  dice: Die[];
  black_dice: number[];
  activities: Record<string, Activity>;
  events: GameEvent[];
  arrived: string[];
  cathedral: Owner[][];
  volley: Volley | null;
  decks: Record<Colour, number>;
  thresholds: Record<string, number[]>;
  character_vp: number[];
  cathedral_rewards: { vp: number; influence: number }[];
  influence_costs: Record<string, number>;
  pile: string[];
  cards: CardSet;
  result: Result | null;
};

export type Origin =
  | { from: "supply" | "recruiting" }
  | { from: "building"; building: BuildingName; space: number }
  | { from: "expelled"; building: BuildingName }
  | { from: "activity"; activity: string };

/** The page never builds a move: it sends the one in an offer. */
export type Move = {
  type: string;
  dice?: number[];
  die?: number;
  black?: number[];
  activity?: string;
  event?: string;
  building?: BuildingName;
  space?: number;
  cube?: string | null;
  times?: number | null;
  origin?: Origin;
  choice?: string | null;
};

/** Each kind of fact, by its `type`. The last six come from the room and not from the rules. */
export type Facts = {
  game_began: { start_player: Owner };
  round_began: { round: number; start_player: Owner; revealed: string[] };
  round_ended: { round: number };
  game_ended: { result: Result };
  changed: { owner: Owner; resource: Resource; amount: number; cause: string };
  paid: { owner: Owner; to: Owner; deniers: number; cause: string };
  fell_short: { owner: Owner; cause: string };
  workforce_rolled: { dice: Die[] };
  event_arrived: { event: string; card: string };
  event_struck: { event: string; card: string; black_dice: number };
  event_rolled: { building: BuildingName; value: number };
  black_dice_rolled: { values: number[] };
  defended: { owner: Owner; dice: Die[]; black: number[] };
  conceded: { owner: Owner; value: number };
  acted: {
    owner: Owner;
    action: "activate" | "build" | "fight" | "place" | "farm";
    target: string;
    group: Group;
    card: string | null;
    divisor: number | null;
    times: number;
  };
  hired: { owner: Owner; activity: string; space: number | null; vp: number; origin: Origin };
  entered: { owner: Owner; building: BuildingName; space: number; origin: Origin };
  expelled: { owner: Owner; building: BuildingName };
  built: { owner: Owner; column: number; level: number };
  unbuilt: { owner: Owner; column: number; level: number };
  cubes_stored: { owner: Owner; activity: string; cubes: number };
  volley_began: { owner: Owner; activity: string; times: number; cubes: number; must_roll: boolean };
  shot: { owner: Owner; value: number; hit: boolean };
  cubes_placed: { owner: Owner; event: string; card: string; cubes: number };
  cubes_lost: { owner: Owner; cubes: number };
  cube_removed: { owner: Owner; event: string; card: string };
  countered: { event: string; card: string; taker: Owner | null };
  passed: { owner: Owner; deniers: number };
  rerolled: { die: Die; was: number };
  flipped: { owner: Owner; dice: Die[] };
  recruited: { owner: Owner };
  king_scouted: { dice: Die[] };
  king_acted: { values: number[]; action: string; dice: Die[] };
  character_scored: { character: string };
  undone: { seat: number; move: number };
  timed_out: { seat: number };
  stand_in_began: { seat: number; cause: "asked" | "voted" };
  stand_in_ended: { seat: number };
  seat_claimed: { seat: number; confirmed_by: number | null };
  game_abandoned: Record<never, never>;
};
export type Fact = { [Type in keyof Facts]: { type: Type } & Facts[Type] }[keyof Facts];
export type LogEntry = { seq: number; seat: number | null; facts: Fact[] };

export type Draft = {
  dice: number[];
  cube?: string | null;
  target?: string | null;
  times?: number | null;
  origin?: Origin | null;
  choice?: string | null;
  black?: number[] | null;
};
export type Refusal = { reason: string; details: Record<string, any> };
export type Offer = {
  move?: Move;
  refusal?: Refusal;
  facts?: Fact[];
  warnings?: string[];
  most_times?: number;
  origins?: Origin[];
  choices?: string[];
};
export type Advice = {
  dice: number[];
  cube: string | null;
  group: Group | null;
  refusal: Refusal | null;
  cubes: string[];
  offers: Record<string, Offer>;
};

/** All that the table knows of a game, live or replayed. */
export type Session = {
  readonly view: View;
  readonly log: LogEntry[];
  readonly readOnly?: boolean;
  /** The advice that a decision begins with, if it came with the view. */
  readonly firstAdvice?: Advice | null;
  /** The listener gets the log's new entries: none after a jump. Returns how to stop listening. */
  subscribe(listener: (entries: LogEntry[]) => void): () => void;
  /** Rejects with the server's `{code, reason?, details?}`. */
  send(move: Move): Promise<unknown>;
  advise(draft: Draft): Promise<Advice>;
};
