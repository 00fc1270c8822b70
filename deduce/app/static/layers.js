// Dialogs and the coach's board lie over the game. While any is open, the history has one entry
// more, so that Back closes the top one and leaves the game alone.
import { embedded } from "./embed.js";

/** @import { PlayScreen } from "./play/play-screen.js" */

/** Whether the present history entry is the extra one. */
export const isOnLayerEntry = () => history.state?.layer === true;

export class Layers {
  /** @type {HTMLDialogElement[]} The open dialogs, the top one last. */
  #dialogs = [];
  #isDroppingEntry = false;

  /** @param {PlayScreen} screen */
  constructor(screen) {
    this.screen = screen;
    if (embedded) return;
    const observer = new MutationObserver(() => this.#sync());
    observer.observe(document.body, { attributeFilter: ["open"], subtree: true });
    screen.coach.slides.onToggle = () => queueMicrotask(() => this.#sync());
    screen.addEventListener("updated", () => queueMicrotask(() => this.#sync()));
  }

  /** Deals with a move through the history if it only concerns a layer, and says if it did. */
  takesPopstate() {
    const { saved, coach } = this.screen;
    const [wasOurs, isSameGame] = [this.#isDroppingEntry, history.state?.id === saved?.id];
    this.#isDroppingEntry = false;
    if (!isSameGame || !(wasOurs || this.#dialogs.length || coach.slides.open)) return false;
    if (!wasOurs && this.#dialogs.length) this.#dialogs.at(-1)?.close();
    else if (!wasOurs) this.screen.leaveCoachsBoard();
    // This also brings the entry up to date with any moves that were made on the extra one.
    this.screen.dispatchEvent(new Event("updated"));
    return true;
  }

  #sync() {
    const open = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
    this.#dialogs = [...new Set([...this.#dialogs.filter((dialog) => dialog.open), ...open])];
    if (this.#isDroppingEntry || !history.state) return;
    const hasLayer = this.#dialogs.length > 0 || this.screen.coach.slides.open;
    if (hasLayer && !isOnLayerEntry()) history.pushState({ ...history.state, layer: true }, "");
    else if (!hasLayer && isOnLayerEntry()) {
      this.#isDroppingEntry = true;
      history.back();
    }
  }
}
