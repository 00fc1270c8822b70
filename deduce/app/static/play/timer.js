// Counts playing time, for the log and the optional clock: while the puzzle is unsolved and in view.
import { aDialogIsOpen } from "../dialogs.js";
import { byId } from "../dom.js";
import { metadataOf, updateMetadata } from "../storage/game-metadata.js";
import { settings } from "../storage/settings.js";

/** @import { PlayScreen } from "./play-screen.js" */

/** @param {number} seconds */
export function clockFace(seconds) {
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
  document.addEventListener("visibilitychange", () => screen.recorder?.putAside());
  setInterval(() => {
    const isAway = document.hidden || aDialogIsOpen() || screen.coach.slides.aside;
    if (!screen.saved || screen.solved || isAway) return;
    screen.recorder?.tick();
    if (!settings.timer) return;
    updateMetadata(screen.saved, { seconds: metadataOf(screen.saved).seconds + 1 });
    show();
  }, 1000);
}
