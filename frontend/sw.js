// The service worker: lets the installed app open with no network, and shows notifications.
// The network always comes first, so that a page never mixes the files of two releases.

// The server fills in the release. A new one changes this file, and so installs a new worker.
const CACHE = "troyes-{{release}}";

// It also fills in the `push.` texts of each language's server.json, by the language's code.
const WORDS = JSON.parse(decodeURIComponent("{{push_words}}"));

// The type checker knows only the page's globals.
const worker = /** @type {any} */ (self);

/**
 * @param {string} type
 * @param {(event: any) => Promise<unknown>} task
 */
function on(type, task) {
  worker.addEventListener(type, (/** @type {any} */ event) => event.waitUntil(task(event)));
}

/**
 * Pages and their files. The state of a game is never kept.
 * @param {string} address
 */
function isKept(address) {
  const { origin, pathname } = new URL(address, location.origin);
  return origin === location.origin && /^\/(static\/|r\/|(manual|cards|replay)?$)/.test(pathname);
}

/** @param {any} event */
async function fromNetworkOrCache({ request }) {
  try {
    const response = await fetch(request);
    if (response.status === 200) keep(request.url, response.clone());
    return response;
  } catch {
    return (await kept(request.url)) ?? Response.error();
  }
}

/** @param {string} address */
function kept(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true });
}

/**
 * @param {string} address
 * @param {Response} response
 */
async function keep(address, response) {
  // Without the fragment, in which a seat link carries its token.
  const [page] = address.split("#");
  await (await caches.open(CACHE)).put(page, response).catch(() => "the disk is full");
}

on("install", () => worker.skipWaiting());

on("activate", async () => {
  const old = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
});

on("message", async ({ data: addresses }) => {
  const cache = await caches.open(CACHE);
  const add = async (/** @type {string} */ file) => (await kept(file)) ?? cache.add(file);
  await Promise.allSettled(addresses.filter(isKept).map(add));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && isKept(url)) event.respondWith(fromNetworkOrCache(event));
});

on("push", ({ data }) => {
  const { type, room, name, colour, language } = data.json();
  const words = WORDS[language] ?? Object.values(WORDS)[0];
  const who = (words[`push.namesake.${colour}`] ?? "{name}").replace("{name}", () => name);
  return worker.registration.showNotification("Troyes", {
    body: (words[`push.${type}`] ?? "").replace("{name}", () => who),
    lang: language,
    icon: "/static/art/icon-192.png",
    tag: room,
    renotify: true,
    data: `/r/${encodeURIComponent(room)}`,
  });
});

// The browser has replaced the subscription, or dropped it. If this fails, the next page mends it.
on("pushsubscriptionchange", async ({ oldSubscription, newSubscription }) => {
  const subscription =
    newSubscription ?? (await worker.registration.pushManager.subscribe(oldSubscription.options));
  await fetch("/api/me/push", {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ subscription }),
    referrerPolicy: "same-origin",
  });
});

on("notificationclick", async ({ notification }) => {
  notification.close();
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => new URL(url).pathname === notification.data);
  await (tab ? tab.focus() : worker.clients.openWindow(notification.data));
});
