import { translator } from "../lib/i18n.js";

export const t = translator("open-tables");
