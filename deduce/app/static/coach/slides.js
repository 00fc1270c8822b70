// The coach's board: a slide show of the engine's pictures, shown in place of the player's game.
import { assemblePicture } from "../board/draw-position.js";
import { byId, keepingFocus, setText } from "../dom.js";
import { placesOf } from "../notes.js";
import { t } from "../words.js";
import * as card from "./card.js";
import { openOutline, skipsRoutine } from "./outline.js";

/** @import { Deck, Slide } from "../api.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Offer } from "../dom.js" */
/** @import { Mark, Place } from "../game.js" */

/**
 * @typedef {object} Staging
 * @property {string} name Stands over the board.
 * @property {boolean} [keepsName] Even while marks are only supposed.
 * @property {(slide: Slide, index: number) => Offer[]} offers
 * @property {Offer} [apply]
 * @property {string} [over] More SVG for every picture.
 * @property {number} [index] The slide to start at.
 * @property {(index: number) => void} [onTurn]
 * @property {(place: Place) => boolean} [onOwnNote] Explains a note of the player's, if one is there.
 * @property {Aside} [aside]
 */

/**
 * Makes a show no part of play, as a review is: the clock stops, and no key reaches the game.
 * @typedef {object} Aside
 * @property {() => void} exit Called once the player has left by Exit, Escape or Back.
 * @property {Record<string, () => void>} keys By their names in lower case.
 * @property {string} [bar] The id of the buttons that take the stepper's place.
 */

/** @typedef {Deck & Staging} Show */

export class SlideShow {
  /** @type {((square: number, choose: (old: Mark) => Mark) => void) | null} Until the next turn. */
  onMark = null;
  /** Called when the show opens or closes. */
  onToggle = () => {};

  /** @type {Show | null} */
  #shown = null;
  #index = 0;
  #closeUp = false;
  /** @type {number | null} Where the player was before a jump. */
  #left = null;
  #restoreView = () => {};
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    byId("back").onclick = () => this.turn(-1);
    byId("next").onclick = () => this.turn(1);
    byId("apply").onclick = () => this.#shown?.apply?.act();
    byId("outline-place").onclick = () =>
      openOutline(this.#shown?.outline ?? [], this.#index, this.jump);
    addEventListener("resize", () => this.onMark || this.#follow());
  }

  get open() {
    return Boolean(this.#shown);
  }

  get slide() {
    return this.#shown?.slides[this.#index];
  }

  get aside() {
    return this.#shown?.aside;
  }

  /**
   * Opens the coach's board with no slides, for the caller to draw on.
   * @param {string} name
   * @param {Aside & { bar: string }} aside
   */
  lend(name, aside) {
    if (!this.open) this.#restoreView = this.#board.zoom.remember();
    this.onMark = null;
    const empty = { slides: [], parts: [], marks: [], notes: [], outline: [], offers: () => [] };
    this.#set({ ...empty, name, aside });
    this.#board.flag("lit", []);
    card.makeRoomFor(null);
    setText("whose", name);
    byId("words").focus({ preventScroll: true, focusVisible: false });
  }

  /** @param {Show} show */
  start(show) {
    const [single, outlined] = [show.slides.length < 2, show.outline.length > 0];
    if (!this.open) this.#restoreView = this.#board.zoom.remember();
    this.#left = null;
    keepingFocus(
      () => {
        this.#set(show);
        for (const id of ["back", "next"]) byId(id).hidden = single;
        byId("place").hidden = single || outlined;
        byId("outline-place").hidden = single || !outlined;
        byId("apply").hidden = !show.apply;
        byId("apply").textContent = show.apply?.label ?? "";
        byId("apply").classList.toggle("main", single);
      },
      () => byId(single ? (show.apply ? "apply" : "exit") : "next"),
    );
    this.#goTo(show.index ?? 0);
  }

  close() {
    if (!this.#shown) return;
    this.onMark = null;
    keepingFocus(
      () => this.#set(null),
      () => byId("hint"),
    );
    card.makeRoomFor(null);
    this.#restoreView();
  }

  /** @param {1 | -1} by A wall that had to be shown from afar is first closed in on. */
  turn(by) {
    if (!this.#shown || !this.slide) return;
    if (by > 0 && !this.#closeUp && this.#board.zoom.needsCloseUp(this.slide))
      return this.#goTo(this.#index, true);
    const { slides, outline } = this.#shown;
    let index = this.#index + by;
    while (outline.length && skipsRoutine() && slides[index]?.routine) index += by;
    this.#goTo(index);
  }

  /** @param {number} index Goes there, and offers the way back. */
  jump = (index) => {
    if (index !== this.#index) this.#left = this.#index;
    this.#goTo(index);
  };

  /**
   * A tap on a note goes to its proof. Any other is told that this board takes no marks.
   * @param {Place} place
   */
  tap(place) {
    const note = this.#shown?.notes.find(
      (note) =>
        this.slide?.notes.includes(note.label) &&
        placesOf(note).map(String).includes(String(place)),
    );
    if (note) return this.jump(note.slide);
    if (this.#shown?.onOwnNote?.(place)) return;
    setText("whose", t("Press Exit to mark your own board."));
    if (!matchMedia("(prefers-reduced-motion)").matches)
      byId("exit").animate({ scale: [1, 1.08, 1] }, { duration: 250, iterations: 2 });
  }

  /** @param {number} index */
  #goTo(index, closeUp = false) {
    if (!this.#shown) return;
    const { slides, parts, name, keepsName, offers, over, onTurn } = this.#shown;
    this.#index = Math.max(0, Math.min(slides.length - 1, index));
    [this.#closeUp, this.onMark] = [closeUp, null];
    this.#board.grid.ariaReadOnly = "true";
    if (this.#left === this.#index) this.#left = null;
    const [slide, left] = [slides[this.#index], this.#left];
    const wayBack = {
      id: "way-back",
      label: t("Back to where I was"),
      act: () => this.#goTo(left ?? 0),
    };
    card.say({
      ...slide,
      offers: [...offers(slide, this.#index), ...(left === null ? [] : [wayBack])],
    });
    this.#board.flag("lit", []);
    this.#board.paint(assemblePicture(parts, slide.parts), slide.squares, over);
    this.#follow();
    setText("whose", slide.supposing && !keepsName ? t("What if? Only supposing") : name);
    // Translators: Counts the pictures, as in "2 of 7". There is room for 9 letters.
    const place = t("{place} of {total}", { place: this.#index + 1, total: slides.length });
    for (const id of ["place", "outline-count"]) byId(id).textContent = place;
    byId("back").ariaDisabled = String(this.#index === 0);
    byId("next").ariaDisabled = String(this.#index === slides.length - 1);
    onTurn?.(this.#index);
  }

  #follow() {
    if (!this.slide) return;
    card.makeRoomFor("said");
    // Rather than make the digits too small, leave a note under the text to scroll. So too the long
    // text of a slide that points at nothing, such as the closing tally.
    if (this.#board.zoom.isTooSmall(this.slide.views[1]))
      card.makeRoomFor(this.slide.squares.length ? "text" : null);
    this.#board.zoom.follow(this.slide.views, this.#closeUp);
  }

  /** @param {Show | null} show */
  #set(show) {
    this.#shown = show;
    this.onToggle();
    document.body.classList.toggle("viewing", this.open);
    byId("dock").classList.toggle("aside", Boolean(show?.aside));
    const bar = show ? (show.aside?.bar ?? "stepper") : "tools";
    for (const each of byId("dock").children) each.toggleAttribute("hidden", each.id !== bar);
    byId("exit").hidden = !this.open;
    setText("whose", "");
    this.#board.grid.ariaReadOnly = String(this.open);
    this.#board.grid.ariaLabel = this.open ? t("The coach's board") : t("Your board");
  }
}
