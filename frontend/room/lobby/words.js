import { translator } from "../../lib/i18n.js";

export const lobbyText = translator("lobby");
