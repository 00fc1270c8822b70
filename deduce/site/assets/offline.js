// Installs the service worker, and moves to a new version of the site when that is safe.
import { watch } from "./engine/client.js";

async function register() {
  // There is none on plain HTTP, or in some private windows.
  await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
}

/** A new version takes over only as a page opens, before there is anything to interrupt. */
async function takeWaitingVersion() {
  const waiting = (await navigator.serviceWorker?.getRegistration())?.waiting;
  if (!waiting || !navigator.serviceWorker.controller) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over if this is the only page");
}

takeWaitingVersion().catch(() => undefined);
// By then the engine is in the browser's cache, and is not downloaded twice.
watch(({ state }) => state !== "loading" && register());
