// The coach's board: a slide show of the engine's pictures, shown in place of the player's game.
import { assemblePicture } from "../board/draw-position.js";
import { byId, keepingFocus, setText } from "../dom.js";
import { t } from "../words.js";
import * as card from "./card.js";

/** @import { Slides } from "../api.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Offer } from "../dom.js" */
/** @typedef {Slides & { name: string, offers: Offer[], apply?: Offer }} Show */

export class SlideShow {
  /** @type {Show | null} */
  #shown = null;
  #index = 0;
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    byId("back").onclick = () => this.turn(-1);
    byId("next").onclick = () => this.turn(1);
    byId("apply").onclick = () => this.#shown?.apply?.act();
  }

  get open() {
    return Boolean(this.#shown);
  }

  /** @param {Show} show */
  start(show) {
    const single = show.slides.length < 2;
    this.#index = 0;
    keepingFocus(
      () => {
        this.#set(show);
        for (const id of ["back", "place", "next"]) byId(id).hidden = single;
        byId("apply").hidden = !show.apply;
        byId("apply").textContent = show.apply?.label ?? "";
        byId("apply").classList.toggle("main", single);
      },
      () => byId(single ? (show.apply ? "apply" : "exit") : "next"),
    );
    this.turn(0);
  }

  close() {
    if (this.#shown)
      keepingFocus(
        () => this.#set(null),
        () => byId("hint"),
      );
  }

  /** @param {number} by */
  turn(by) {
    if (!this.#shown) return;
    const { slides, parts, name, offers } = this.#shown;
    this.#index = Math.max(0, Math.min(slides.length - 1, this.#index + by));
    const slide = slides[this.#index];
    card.say({ ...slide, offers: this.#index ? [] : offers });
    this.#board.flag("lit", []);
    this.#board.paint(assemblePicture(parts, slide.parts));
    setText("whose", slide.supposing ? t("What if? Only supposing") : name);
    // Translators: Counts the pictures, as in "2 of 7". There is room for 9 letters.
    byId("place").textContent = t("{place} of {total}", {
      place: this.#index + 1,
      total: slides.length,
    });
    byId("back").ariaDisabled = String(this.#index === 0);
    byId("next").ariaDisabled = String(this.#index === slides.length - 1);
  }

  /** Tells a player who taps a slide that they must press Exit before they can mark squares. */
  refuseMark() {
    setText("whose", t("Press Exit to mark your own board."));
    if (!matchMedia("(prefers-reduced-motion)").matches)
      byId("exit").animate({ scale: [1, 1.08, 1] }, { duration: 250, iterations: 2 });
  }

  /** @param {Show | null} show */
  #set(show) {
    this.#shown = show;
    document.body.classList.toggle("viewing", this.open);
    byId("tools").hidden = this.open;
    byId("stepper").hidden = !this.open;
    byId("exit").hidden = !this.open;
    setText("whose", "");
    this.#board.grid.ariaReadOnly = String(this.open);
    this.#board.grid.ariaLabel = this.open ? t("The coach's board") : t("Your board");
  }
}
