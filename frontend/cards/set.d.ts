export type {
  ActivityCard,
  Amounts,
  CardSet,
  CheckedCards,
  Correction,
  EventCard,
  Form,
  Mistake,
  OwnCards,
} from "../net/schema.js";
