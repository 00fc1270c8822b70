// Has the service worker keep a whole copy of the site. Each function rejects where there can be no
// service worker: on plain HTTP, and in some private windows.
import { SITE_FOLDER } from "./site-folder.js";

/** The service worker stores this file last. */
export const hasCopy = async () => Boolean(await caches.match(`${SITE_FOLDER}contents.json`));

/** Makes the copy, or refills one that was deleted. */
export async function makeCopy() {
  const registration = await register();
  // A worker can copy only its own version, and the host may have a newer one.
  if (registration.active && !(await hasCopy())) await registration.update();
  await askNewestWorker(registration, "fill the copy");
}

/** The reader may have been fetched before there was a worker, or while a newer one waits. */
export async function keepPictureReader() {
  await askNewestWorker(await register(), "keep the picture reader");
}

const register = () => navigator.serviceWorker.register(`${SITE_FOLDER}service-worker.js`);

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {string} request
 */
async function askNewestWorker(registration, request) {
  const { installing } = registration;
  if (installing?.state === "installing") {
    await new Promise((settled) => installing.addEventListener("statechange", settled));
  }
  const worker = registration.waiting ?? registration.active;
  if (!worker) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((done) => {
    port1.onmessage = done;
    worker.postMessage(request, [port2]);
  });
  port1.close();
}
