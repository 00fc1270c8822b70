// Asks the browser not to clear the player's games, and advises a player whose browser still may.
import { embedded } from "../embed.js";
import { t } from "../words.js";

/** @import { PlayScreen } from "../play/play-screen.js" */

let isPersistent = false;

/** @param {PlayScreen} screen Asks at the first move, since a browser may ask the player in turn. */
export function askToKeepStorage(screen) {
  const asked = new AbortController();
  async function ask() {
    if (embedded || !screen.saved?.game.moves.length) return;
    asked.abort();
    isPersistent = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  }
  screen.addEventListener("updated", ask, { signal: asked.signal });
}

/** Safari, and every browser on an iPhone, spares only an app that is on the Home Screen. */
export function adviceOnKeeping() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (embedded || isPersistent || isInstalled || !navigator.vendor.startsWith("Apple")) return "";
  return t(
    "Safari may erase your games after seven days without a visit. To keep them, export your shelf, or add this page to your Home Screen or Dock and import them there.",
  );
}
