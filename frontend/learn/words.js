import { translator } from "../lib/i18n.js";

export const t = translator("learn");
/** The lessons' titles, and all that the guide says in them. */
export const lessonText = translator("lessons");
