// Asking to be told, with the page closed, that it is your turn at this table.

import { toast } from "../lib/dialog.js";
import { checkbox } from "../lib/forms.js";
import { language } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { Refusal, randomKey, request, roomPath } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { t } from "./words.js";

/** @import {Subscribe} from "../net/schema.js" */
/** @typedef {import("./visit.js").Visit} Visit */

/** @param {Visit} visit */
export function pushSwitch(visit) {
  return checkbox(t("push"), isOn(visit), (on) => setPush(visit, on));
}

/**
 * Keeps the switch on in the rematch. If that fails, it shows off there, which is then true.
 * @param {Visit} visit
 * @param {string} room
 */
export async function carryPushOver(visit, room) {
  if (!isOn(visit)) return;
  const path = `${roomPath(room)}/commands`;
  await subscribeAt(room, async (command) => {
    for (const { token } of visit.seated) {
      await request("POST", path, { token, body: { id: randomKey(), seq: 0, command } });
    }
  }).catch(() => "the rematch matters more");
}

/** @param {Visit} visit */
function isOn(visit) {
  const allowed = "Notification" in window && Notification.permission === "granted";
  return allowed && recall(`push.${visit.room}`, "") !== "";
}

/**
 * @param {Visit} visit
 * @param {boolean} on
 */
async function setPush(visit, on) {
  try {
    await (on ? subscribe(visit) : unsubscribe(visit));
  } catch (error) {
    toast(error instanceof Refusal ? explain(error) : t("pushFailed"), "bad");
  }
  visit.redraw();
}

/** @param {Visit} visit */
async function subscribe(visit) {
  if (!isSecureContext) return toast(t("pushInsecure"));
  if (!("PushManager" in window && "Notification" in window)) return toast(t("pushUnsupported"));
  // Before any other wait: Safari asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== "granted") return toast(t("pushDenied"));

  await subscribeAt(visit.room, async (command) => {
    for (const session of visit.seated) await session.send(command);
  });
  toast(t("pushOn"), "good");
}

/**
 * @param {string} room
 * @param {(command: Subscribe) => Promise<void>} sendForEachSeat
 */
async function subscribeAt(room, sendForEachSeat) {
  const made = await browserSubscription();
  const wish = { type: "subscribe", subscription: made.toJSON(), language: language() };
  await sendForEachSeat(/** @type {Subscribe} */ (wish));
  remember(`push.${room}`, made.endpoint);
}

async function browserSubscription() {
  const { key } = await request("GET", "/api/push-key");
  await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  try {
    return await pushManager.subscribe(options);
  } catch (error) {
    // A subscription made with the key of an earlier database stands in the way.
    if (!(error instanceof DOMException && error.name === "InvalidStateError")) throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  }
}

/**
 * The browser's own subscription stays, since other tables may use it.
 * @param {Visit} visit
 */
async function unsubscribe(visit) {
  const endpoint = recall(`push.${visit.room}`, "");
  for (const session of visit.seated) await session.send({ type: "unsubscribe", endpoint });
  remember(`push.${visit.room}`, null);
}
