export type { ActivityCard, Amounts, CardSet, EventCard } from "../net/schema.js";
