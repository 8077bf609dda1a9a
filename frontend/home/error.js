import { render } from "../lib/dom.js";
import { loadTexts, onLanguage } from "../lib/i18n.js";
import { lostPage } from "../lib/lost.js";

await loadTexts();

const draw = () => render(document.body, lostPage());
onLanguage(draw);
draw();
