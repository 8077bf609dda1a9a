// Notifications on this device, for all the player's tables.

import { toast } from "../lib/dialog.js";
import { checkbox, PendingValue } from "../lib/forms.js";
import { language, translator } from "../lib/i18n.js";
import { remember, rememberedUnder } from "../lib/storage.js";
import { Refusal, request } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { deviceToken, whoAmI } from "./me.js";
import { wantsPush } from "./push-wish.js";

const t = translator("push");

const isAllowed = () => "Notification" in window && Notification.permission === "granted";

/** @type {PendingValue<boolean>} */
const pendingSwitch = new PendingValue();

/**
 * @param {() => void} redraw
 * @param {(subscription: PushSubscription) => Promise<unknown>} [alsoSubscribe] what else needs it
 */
export function pushSwitch(redraw, alsoSubscribe) {
  return checkbox(t("switch"), pendingSwitch.or(wantsPush() && isAllowed()), (on) => {
    const done = (on ? turnOn(alsoSubscribe) : turnOff()).catch((error) =>
      toast(error instanceof Refusal ? explain(error) : t("failed"), "bad"),
    );
    return pendingSwitch.showUntil(on, done, redraw);
  });
}

/** Subscribes again if the browser or its push service has dropped us, or else says so. */
export async function renewPush() {
  try {
    if (!isAllowed()) throw new Error("The permission was withdrawn.");
    const known = (await whoAmI()) && (await request("GET", "/api/me/push", asDevice()));
    // The server forgets a subscription that is gone, which the browser may go on handing out.
    if (known?.endpoint === null && rememberedUnder("push.").length === 0) await dropInBrowser();
    const subscription = await subscribeInBrowser();
    const isCurrent = known?.endpoint === subscription.endpoint && known.language === language();
    if (!isCurrent) await tellServer(subscription);
    return subscription;
  } catch (error) {
    if (error instanceof Refusal && (error.outcomeUnknown || error.code === "rate_limited")) return;
    if (!navigator.onLine) return;
    setWish(false);
    toast(t("lapsed"), "bad");
  }
}

const asDevice = () => ({ token: deviceToken() });

/** @param {boolean} on */
function setWish(on) {
  remember("push", on || null);
  for (const room of rememberedUnder("push.")) remember(`push.${room}`, null);
}

/** @param {(subscription: PushSubscription) => Promise<unknown>} [alsoSubscribe] */
async function turnOn(alsoSubscribe) {
  if (!isSecureContext) return toast(t("insecure"));
  if (!("PushManager" in window && "Notification" in window)) return toast(t("unsupported"));
  // Before any other wait: Safari asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== "granted") return toast(t("denied"));
  const subscription = await subscribeInBrowser();
  await tellServer(subscription);
  await alsoSubscribe?.(subscription);
  setWish(true);
  toast(t("on"), "good");
}

/** Ending the browser's own subscription also ends those that were made for single seats. */
async function turnOff() {
  if (await whoAmI()) await request("DELETE", "/api/me/push", asDevice());
  await dropInBrowser();
  setWish(false);
}

/** @param {PushSubscription} subscription */
async function tellServer(subscription) {
  if (!(await whoAmI())) return;
  const body = { subscription, language: language() };
  await request("PUT", "/api/me/push", { ...asDevice(), body });
  setWish(true);
}

async function pushManager() {
  await navigator.serviceWorker.register("/sw.js");
  return (await navigator.serviceWorker.ready).pushManager;
}

async function dropInBrowser() {
  await (await (await pushManager()).getSubscription())?.unsubscribe();
}

/** The browser gives the subscription that it has, if it has one. */
async function subscribeInBrowser() {
  const { key } = await request("GET", "/api/push-key");
  const manager = await pushManager();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  try {
    return await manager.subscribe(options);
  } catch (error) {
    // A subscription made with the key of an earlier database stands in the way.
    if (!(error instanceof DOMException && error.name === "InvalidStateError")) throw error;
    await dropInBrowser();
    return manager.subscribe(options);
  }
}
