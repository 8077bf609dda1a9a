// What has been finished. The browser keeps it until there is a player to keep it with.

import { recall, remember } from "../lib/storage.js";
import { insist } from "../net/api.js";
import { whoAmI } from "../player/me.js";

/** @returns {string[]} */
export const unsent = () => recall("lessons", []);

/** @param {string} id */
export const noteFinished = (id) => remember("lessons", [...new Set([...unsent(), id])]);

/** The course, with all that is finished. Hands a player whatever only this browser knew. */
export async function fetchCourse() {
  // Asking forgets a device that was signed out, which then learns as a newcomer.
  const token = (await whoAmI())?.token;
  let course = await insist("GET", "/api/lessons", { token });
  const sent = unsent();
  if (course.finished && sent.length > 0) {
    const body = { finished: sent };
    course = await insist("POST", "/api/lessons/finished", { token, body });
    const rest = unsent().filter((id) => !sent.includes(id));
    remember("lessons", rest.length > 0 ? rest : null);
  }
  return { ...course, finished: new Set([...(course.finished ?? []), ...unsent()]) };
}

/** If this fails, the browser still has it for the next time. */
export const saveProgress = () =>
  unsent().length > 0 ? fetchCourse().catch(() => null) : Promise.resolve(null);
