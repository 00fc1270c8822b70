// Installs the service worker, and moves to a new version of the site when that is safe.
import { watch } from "./engine/client.js";

async function register() {
  // There is no service worker on plain HTTP, or in some private windows.
  await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
}

async function reloadIfOutdated() {
  if (!navigator.serviceWorker?.controller) return;
  const version = document.querySelector("meta[name=version]")?.getAttribute("content");
  const served = await fetch("index.html");
  if (version && served.ok && !(await served.text()).includes(version)) location.reload();
}

/**
 * Asks a new version that is waiting to take over. This runs only as a page opens, before there is
 * a game to interrupt.
 */
async function takeWaitingVersion() {
  const waiting = (await navigator.serviceWorker?.getRegistration())?.waiting;
  if (!waiting || !navigator.serviceWorker.controller) return;
  await new Promise((decided) => {
    navigator.serviceWorker.onmessage = decided;
    waiting.postMessage("take over if this is the only page");
  });
  await reloadIfOutdated();
}

takeWaitingVersion().catch(() => undefined);
// A page that the browser kept for its Back button does not count as open, so a new version may
// have taken over meanwhile.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) reloadIfOutdated().catch(() => undefined);
});
// Register only once the engine has loaded, so that its files come from the browser's cache and are
// not downloaded twice.
watch(({ state }) => state !== "loading" && register());
