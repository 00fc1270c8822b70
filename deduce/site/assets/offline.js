// Makes the site work offline, and moves to a new version of it when that is safe.
import { watch } from "./engine/client.js";
import { showNotice } from "./notice.js";
import { hasCopy, makeCopy } from "./offline-copy.js";
import { embedded } from "./static/embed.js";
import { t } from "./static/words.js";

async function prepareForOffline() {
  const hadCopy = await hasCopy();
  // Wait for the engine, so that its files come from the browser's cache and are not downloaded
  // twice.
  await new Promise((loaded) => watch(({ state }) => state !== "loading" && loaded(undefined)));
  await makeCopy();
  if (!hadCopy && (await hasCopy())) showNotice(t("Ready to play offline."));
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
if (!embedded) prepareForOffline().catch(() => undefined);
