// A game's past. The schema leaves the game's own data in it open, as that of an older file is
// passed on unread. The page takes it to have today's shapes.

import type * as Schema from "../net/schema.js";
import type { CardSet, Fact, Move, Result, View } from "../types.js";

type Narrowed<Open, Fields extends Partial<Record<keyof Open, unknown>>> = Omit<
  Open,
  keyof Fields
> &
  Fields;

export type { Luck } from "../net/schema.js";
export type Seal = Pick<Schema.Replay, "seed" | "seed_hash" | "fixed_deal" | "practice">;
export type Step = Narrowed<
  Schema.Step,
  { move: Move; facts: Fact[]; patch: import("../net/patch.js").Operation[]; notices?: Fact[] }
>;
export type Replay = Narrowed<
  Schema.Replay,
  { result: Result | null; cards: CardSet; opening: { view: View; facts: Fact[] }; moves: Step[] }
>;
