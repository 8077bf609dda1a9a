export type { ActivityCard, CardSet, EventCard } from "../net/schema.js";
