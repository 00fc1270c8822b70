// The optional clock. It runs only while the puzzle is unsolved and in view.
import { aDialogIsOpen } from "../dialogs.js";
import { byId } from "../dom.js";
import { metadataOf, updateMetadata } from "../storage/game-metadata.js";
import { settings } from "../storage/settings.js";

/** @import { PlayScreen } from "./play-screen.js" */

/** @param {number} seconds */
function clockFace(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}

/** @param {PlayScreen} screen */
export function setUpTimer(screen) {
  function show() {
    byId("timer").hidden = !settings.timer;
    if (screen.saved) byId("timer").textContent = clockFace(metadataOf(screen.saved).seconds);
  }
  byId("timer").onclick = () => byId("pause").click();
  screen.addEventListener("updated", show);
  setInterval(() => {
    if (!settings.timer || !screen.saved || screen.solved || document.hidden || aDialogIsOpen())
      return;
    updateMetadata(screen.saved, { seconds: metadataOf(screen.saved).seconds + 1 });
    show();
  }, 1000);
}
