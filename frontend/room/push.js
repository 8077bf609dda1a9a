// Notifications for the seats at this device that are not its player's, as on a shared tablet.

import { language } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { request } from "../net/api.js";
import { deviceToken, whoAmI } from "../player/me.js";

/**
 * @param {import("./visit.js").Visit} visit
 * @param {PushSubscription} made
 */
export async function subscribeOtherSeats(visit, made) {
  const memory = `subscribed.${visit.room}`;
  const wish = [made.endpoint, language(), visit.seated.length].join(" ");
  if (recall(memory, "") === wish) return;
  const mine =
    (await whoAmI()) && (await request("GET", "/api/me/tables", { token: deviceToken() }));
  const isMine = mine?.tables.some(({ room }) => room === visit.room);
  if (isMine && visit.seated.length === 1) return;
  // The server sends one message to a browser that both a seat and its player have named.
  const command = /** @type {import("../net/schema.js").Subscribe} */ ({
    type: "subscribe",
    subscription: made.toJSON(),
    language: language(),
  });
  for (const held of visit.seated) await held.send(command);
  remember(memory, wish);
}
