// The player's devices, and the recovery code for when all are lost.

import { confirmed, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { ago, dayOf } from "../lib/durations.js";
import { button } from "../lib/forms.js";
import { insist, request } from "../net/api.js";
import { askServer, serverNow } from "../net/server.js";
import { showRecoveryCode, showShortCode } from "./codes.js";
import { forgetPlayer } from "./me.js";
import { oneAtATime, panel, untilAnswered } from "./sections.js";
import { t } from "./words.js";

/** @import {MyDevice, MyDevices} from "../net/schema.js" */

const SEEN_PRECISION = 3600;

/** @type {import("./sections.js").Section} */
export function devicesSection({ me: { token }, redraw }) {
  /** @type {MyDevices} */
  let known = { devices: [], recovery_made_at: null };
  let isLoaded = false;

  async function load() {
    known = await insist("GET", "/api/me/devices", { token });
    redraw();
    return known.devices;
  }
  untilAnswered(() => Promise.all([askServer(), load()])).then(() => {
    isLoaded = true;
    redraw();
  });

  const addDevice = oneAtATime(async () => {
    const before = new Set((await load()).map(({ device }) => device));
    const hasJoined = async () => (await load()).some(({ device }) => !before.has(device));
    showShortCode(await insist("POST", "/api/me/codes", { token }), hasJoined);
  });

  const makeRecoveryCode = oneAtATime(async () => {
    const question = {
      title: t("recoveryAgain"),
      text: t("recoveryEnds"),
      yes: t("recoveryAgain"),
    };
    if (known.recovery_made_at !== null && !(await confirmed(question))) return;
    showRecoveryCode((await insist("POST", "/api/me/recovery", { token })).code);
    await load();
  });

  const signOut = oneAtATime(async (/** @type {MyDevice} */ device) => {
    const isLast = known.devices.length === 1 && known.recovery_made_at === null;
    const title = t("signOutOf", { device: nameOf(device) });
    const text = t(isLast ? "signOutLast" : "signOutAbout");
    if (!(await confirmed({ title, text, yes: t("signOut") }))) return;
    await request("DELETE", `/api/me/devices/${device.device}`, { token });
    if (device.current) {
      forgetPlayer();
      return location.replace("/");
    }
    toast(t("signedOut"), "good");
    await load();
  });

  /** @param {MyDevice} device */
  function row(device) {
    const unseen = serverNow() - device.seen_at;
    const seen = unseen < SEEN_PRECISION ? t("seenLately") : t("seen", { ago: ago(unseen) });
    const added = t("added", { day: dayOf(device.created_at) });
    const label = t("signOutOf", { device: nameOf(device) });
    return h(
      "li",
      { key: device.device },
      h(
        "div",
        null,
        h("strong", null, nameOf(device)),
        h("div", { class: "soft" }, `${device.current ? t("thisDevice") : seen} · ${added}`),
      ),
      button(t("signOut"), () => signOut(device), { "aria-label": label }),
    );
  }

  return () => {
    const madeAt = known.recovery_made_at;
    return (
      isLoaded && [
        panel(
          "devices",
          t("devices"),
          h("ul", { class: "lines" }, known.devices.map(row)),
          button(t("addDevice"), addDevice, { class: "primary", icon: "qr" }),
        ),
        panel(
          "recovery",
          t("recovery"),
          h("p", null, t("recoveryAbout")),
          madeAt !== null && h("p", { class: "soft" }, t("recoveryMade", { day: dayOf(madeAt) })),
          button(t(madeAt === null ? "recoveryMake" : "recoveryAgain"), makeRecoveryCode, {
            icon: "lock",
          }),
        ),
      ]
    );
  };
}

/** @param {MyDevice} device */
const nameOf = ({ label }) => label ?? t("program");
