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

/**
 * Those of the files that this version's cache lacks. It does not make the cache.
 * @param {string[]} paths
 */
async function missingAmong(paths) {
  const requests = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const kept = new Set(requests.map(({ url }) => url));
  return paths.filter((path) => !kept.has(new URL(path, worker.registration.scope).href));
}

/**
 * Makes this version's cache whole, with the picture reader if any version has had it. It stores no
 * file until all have come, since a part of one version would be served mixed with another from the
 * network.
 */
async function fill({ withReader = false } = {}) {
  const needsReader = withReader || (await isReaderInUse());
  if (needsReader) await inheritReader();
  const wanted = Object.keys(SITE.files).filter(
    (path) => needsReader || !SITE.later.includes(path),
  );
  const missing = await missingAmong([...wanted, CONTENTS]);
  if (!missing.length) return;
  const paths = missing.filter((path) => path !== CONTENTS);
  const responses = await Promise.all(paths.map((path) => verified(path, SITE)));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, place) => cache.put(path, responses[place])));
  await cache.put(CONTENTS, new Response(JSON.stringify(SITE)));
}

async function isReaderInUse() {
  for (const cacheName of await cachesOldestFirst()) {
    for (const path of (await contentsOf(cacheName))?.later ?? []) {
      if (await caches.match(path, { cacheName, ignoreVary: true })) return true;
    }
  }
  return false;
}

/** Copies the picture reader from another version that has the same one. Its path has its hash. */
async function inheritReader() {
  for (const path of await missingAmong(SITE.later)) {
    const kept = await caches.match(path, { ignoreVary: true });
    if (kept) await (await caches.open(CACHE)).put(path, kept);
  }
}

/**
 * @param {string} cacheName
 * @returns {Promise<typeof SITE | undefined>}
 */
async function contentsOf(cacheName) {
  return (await caches.match(CONTENTS, { cacheName }))?.json();
}

async function cachesOldestFirst() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * Deletes the caches of older versions. The oldest is deleted last, so that no version in between
 * is ever served.
 */
async function takeOver() {
  await inheritReader().catch(() => undefined);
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

/** @param {{ data: string, source: any, ports: MessagePort[] }} message */
async function answer({ data, source, ports: [asker] }) {
  if (!asker) return takeOverIfAlone(source);
  // If this fails, the next visit asks again.
  await fill({ withReader: data === "keep the picture reader" }).catch(() => undefined);
  asker.postMessage("done");
}

/** @param {Request} request */
async function respond(request) {
  const { scope } = worker.registration;
  const url = new URL(request.url);
  const file = url.origin + url.pathname + (url.pathname.endsWith("/") ? "index.html" : "");
  if (!file.startsWith(scope)) return fetch(request);
  // A page whose address ends in "//" asks for every file with a slash too many.
  const path = file.slice(scope.length).replace(/^\/+/, "");
  const [cacheName = CACHE] = await cachesOldestFirst();
  const kept = await caches.match(scope + path, { cacheName, ignoreVary: true });
  if (kept) return kept;
  const site = await contentsOf(cacheName);
  if (!site?.later.includes(path)) return fetch(request);
  const cache = await caches.open(cacheName);
  const response = await verified(path, site);
  await cache.put(path, response.clone()).catch(() => undefined);
  return response;
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(fill()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(answer(event)));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
