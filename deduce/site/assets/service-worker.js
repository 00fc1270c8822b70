// Serves one version of the site, whole, from the cache. The build puts `SITE` above this line.

const worker = /** @type {any} */ (self);
const PREFIX = `hitori-deduce site ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

/**
 * A file that is not the one that was built, as in a half-finished upload, fails the installation,
 * and the older version carries on.
 * @param {string} path
 */
async function verified(path) {
  // Hosts often add to pages, and some redirect this one to its folder.
  if (path === "index.html") return page();
  const integrity = SITE.files[path];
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
  await Promise.all(paths.map(async (path) => cache.put(path, await verified(path))));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  const file = url.origin + url.pathname + (url.pathname.endsWith("/") ? "index.html" : "");
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  const path = file.slice(worker.registration.scope.length);
  if (kept || !SITE.later.includes(path)) return kept ?? fetch(request);
  const response = await verified(path);
  await (await caches.open(CACHE)).put(path, response.clone()).catch(() => undefined);
  return response;
}

async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = pages.filter((/** @type {any} */ one) =>
    one.url.startsWith(worker.registration.scope),
  );
  if (ours.length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", (/** @type {any} */ event) =>
  event.waitUntil(takeOverIfAlone()),
);
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
