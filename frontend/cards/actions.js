/** What an owner does with the whole set: open a file, download it, start again, play. */
import { confirmed, toast } from "../lib/dialog.js";
import { saveAs } from "../lib/files.js";
import { translator } from "../lib/i18n.js";
import { insist } from "../net/api.js";
import { describeMistake, describeRefusal } from "./mistakes.js";

/** @typedef {import("./box.js").Box} Box */

const t = translator("editor");

/** Whether the set holds all that was typed, or its owner knows what it lacks. @param {Box} box */
export async function isReady(box) {
  await box.save();
  if (box.trouble) {
    toast(describeRefusal(box.trouble), "bad");
    return false;
  }
  if (box.mistakes.length === 0) return true;
  const mistakes = box.mistakes.map((mistake) => describeMistake(mistake)).join(" ");
  const text = t("partialText", { mistakes });
  return confirmed({ title: t("partialTitle"), text, yes: t("partial") });
}

/** @param {Box} box @param {HTMLInputElement} picker */
export async function upload(box, picker) {
  const file = picker.files?.[0];
  if (!file) return;
  try {
    const { text } = await insist("POST", "/api/cards/check", { body: file });
    await box.save();
    box.refusedFile = null;
    const isBlank = !box.own?.own.length && Object.keys(box.saved.unsent).length === 0;
    const question = { title: t("replaceTitle"), text: t("replaceText"), yes: t("replace") };
    if ((isBlank && !box.trouble) || (await confirmed(question))) {
      await box.replace(text);
      toast(t("uploaded"), "good");
    }
  } catch (error) {
    box.refusedFile = { name: file.name, error };
  }
  // So that the same file, once mended, can be picked again.
  picker.value = "";
  box.redraw();
}

/** @param {Box} box */
export async function download(box) {
  if (!(await isReady(box))) return;
  try {
    const { text } = box.own ?? (await insist("GET", "/api/cards/built-in"));
    saveAs(new Blob([text], { type: "application/toml" }), "troyes-cards.toml");
  } catch (error) {
    toast(describeRefusal(error), "bad");
  }
}

/** @param {Box} box */
export async function reset(box) {
  if (await confirmed({ title: t("resetTitle"), text: t("resetText"), yes: t("reset") }))
    await box.replace("").catch((error) => toast(describeRefusal(error), "bad"));
}

/** @param {Box} box */
export async function play(box) {
  if (await isReady(box)) location.assign("/");
}
