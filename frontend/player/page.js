// The page `/me`: a player's name, devices and data. A newcomer can sign in there.

import { loadTexts } from "../lib/i18n.js";
import { avoidedSection } from "../moderation/avoided.js";
import { devicesSection } from "./devices.js";
import { nameSection } from "./name.js";
import { dataSection } from "./own-data.js";
import { showPlayerPage } from "./sections.js";
import { codeInLink, signInSection } from "./sign-in.js";

await loadTexts();

const rest = [nameSection, devicesSection, avoidedSection];
const sections = codeInLink
  ? [signInSection, ...rest, dataSection]
  : [...rest, signInSection, dataSection];
showPlayerPage("me", sections, (redraw) => signInSection({ me: null, redraw }));
