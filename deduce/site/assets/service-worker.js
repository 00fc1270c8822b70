// Serves one version of the site, whole, from the cache. The build puts `SITE` above this line.
//
// Each version has a cache, and the oldest cache is the one that is served, whichever worker is
// active. So a new version takes over by deleting the caches before its own, which works at once.
// `skipWaiting` would not: a browser may put it off for minutes, until the middle of a game.
// An older worker may thus serve this version, so the caches' names and `CONTENTS` must not change.

const worker = /** @type {any} */ (self);
const PREFIX = `hitori-deduce site ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;
/** Where a version's cache holds its `SITE`. */
const CONTENTS = "contents.json";

/**
 * Fetches a file and checks it against the build's hash. A mismatch, as in a half-finished upload,
 * fails the installation, and the older version carries on.
 * @param {string} path
 * @param {typeof SITE} site
 */
async function verified(path, site) {
  // index.html is checked by its version, not its hash: hosts often add to pages, and some redirect
  // this one to its folder.
  if (path === "index.html") return page();
  const integrity = site.files[path];
  return fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
}

async function page() {
  const response = await fetch("index.html", { cache: "reload" });
  const text = await response.text();
  if (!text.includes(SITE.version)) throw new Error("index.html is of another version");
  return new Response(text, { headers: response.headers });
}

async function install() {
  const cache = await caches.open(CACHE);
  const paths = Object.keys(SITE.files).filter((path) => !SITE.later.includes(path));
  await Promise.all(paths.map(async (path) => cache.put(path, await verified(path, SITE))));
  await cache.put(CONTENTS, new Response(JSON.stringify(SITE)));
}

async function cachesOldestFirst() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * Deletes the caches of older versions. The oldest is deleted last, so that no version in between
 * is ever served.
 */
async function takeOver() {
  const names = await cachesOldestFirst();
  const older = names.filter((_, place) => place < names.indexOf(CACHE));
  for (const name of older.reverse()) await caches.delete(name);
}

/** @param {{ id: string, postMessage(message: string): void }} asker */
async function takeOverIfAlone(asker) {
  /** @type {{ id: string, url: string }[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = pages.filter(({ url }) => url.startsWith(worker.registration.scope));
  if (ours.every(({ id }) => id === asker.id)) await takeOver();
  asker.postMessage("decided");
}

async function activate() {
  await takeOver();
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  const file = url.origin + url.pathname + (url.pathname.endsWith("/") ? "index.html" : "");
  const [cacheName = CACHE] = await cachesOldestFirst();
  const kept = await caches.match(file, { cacheName, ignoreVary: true });
  if (kept) return kept;
  /** @type {typeof SITE | undefined} */
  const site = await (await caches.match(CONTENTS, { cacheName }))?.json();
  const path = file.slice(worker.registration.scope.length);
  if (!site?.later.includes(path)) return fetch(request);
  const cache = await caches.open(cacheName);
  const response = await verified(path, site);
  await cache.put(path, response.clone()).catch(() => undefined);
  return response;
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", (/** @type {any} */ event) =>
  event.waitUntil(takeOverIfAlone(event.source)),
);
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
