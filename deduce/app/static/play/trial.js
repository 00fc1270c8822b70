// A trial: moves in another colour, to keep or throw away. They are saved like any other moves, and
// the game's metadata records where the trial began.
import { byId, keepingFocus } from "../dom.js";
import { metadataOf, updateMetadata } from "../storage/game-metadata.js";
import { t } from "../words.js";

/** @import { PlayScreen } from "./play-screen.js" */

export class Trial {
  /** @type {number | null} The start of the trial that the screen shows. */
  #shown = null;

  /** @param {PlayScreen} screen */
  constructor(screen) {
    this.screen = screen;
    byId("trial").onclick = () => this.toggle();
    byId("keep").onclick = () => this.#end(t("The marks of your trial are now part of your game."));
    byId("discard").onclick = () => {
      if (this.start === null) return screen.changed();
      screen.game.goTo(this.start);
      this.#end(t("Your trial is thrown away. Redo would bring its moves back."));
    };
  }

  /** How many moves came before the trial, or null if no trial is under way. */
  get start() {
    return this.screen.saved && metadataOf(this.screen.saved).trial;
  }

  /** Whether another tab has begun or ended a trial since this one was drawn. */
  get isOutOfDate() {
    return this.#shown !== this.start;
  }

  squares() {
    const { game } = this.screen;
    const before = game.marksAfter(this.start ?? game.made);
    return [...before.keys()].filter((square) => before[square] !== game.marks[square]);
  }

  toggle() {
    if (this.start === null) this.#startAt(this.screen.game.made);
    else if (!this.squares().length) this.#startAt(null);
    else return this.screen.changed({ text: t("To end the trial, keep it or throw it away.") });
    this.screen.changed();
  }

  /** @param {boolean} solved A trial that solves the puzzle is kept. */
  show(solved) {
    const { start } = this;
    if (start !== null && (solved || start > this.screen.game.made)) this.#startAt(null);
    this.#shown = this.start;
    const on = this.#shown !== null;
    document.body.classList.toggle("trying", on);
    byId("trial").ariaPressed = String(on);
    keepingFocus(
      () => byId("trial-ends").toggleAttribute("hidden", !on),
      () => byId("trial"),
    );
  }

  /** @param {string} text */
  #end(text) {
    this.#startAt(null);
    this.screen.changed({ text });
  }

  /** @param {number | null} trial */
  #startAt(trial) {
    if (this.screen.saved) updateMetadata(this.screen.saved, { trial });
  }
}
