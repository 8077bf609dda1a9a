// Whether notifications are wanted on this device. The rest is fetched only if they are.

import { fetched } from "../lib/lazy.js";
import { recall, rememberedUnder } from "../lib/storage.js";

/** The first release remembered the wish for each room. */
export const wantsPush = () => recall("push", false) || rememberedUnder("push.").length > 0;

/** Mends a subscription that has lapsed. Resolves with the subscription, if there is one. */
export async function keepPushAlive() {
  return wantsPush() ? (await fetched(import("./push.js")))?.renewPush() : undefined;
}
