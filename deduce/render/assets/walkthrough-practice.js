// Lets the reader of a one-file walkthrough mark its picture: to try an idea first, or to play on.
import { deck, one, Picture } from "./walkthrough-board.js";

/** @import { Block, Marking, Square, Stop } from "./walkthrough-board.js" */

export class Practice {
  /** @type {Map<string, Marking>} The reader's own marks, by their squares. */
  #own = new Map();

  /**
   * @param {Picture} picture
   * @param {Stop} stop The position to start from.
   * @param {Block} block
   */
  constructor(picture, stop, block) {
    this.picture = picture;
    this.stop = stop;
    this.block = block;
    this.given = deck.marks.slice(stop.since, stop.made);
    this.#show(deck.words.tap);
  }

  /** @param {Square} square */
  tap(square) {
    const key = String(square);
    if (this.given.some(([row, column]) => `${row},${column}` === key)) return;
    const mark = this.#own.get(key)?.[2];
    if (mark === "circled") this.#own.delete(key);
    else this.#own.set(key, [...square, mark ? "circled" : "shaded"]);
    // A wrong mark gets no word until it is checked, since it may be a tap on the way to a circle.
    const found = this.stop.goal?.some((goal) => String(goal) === String(this.#own.get(key)));
    if (this.#isSolved()) this.#show(deck.words.solved);
    else this.#show(found ? deck.words.found : deck.words.tap);
  }

  check() {
    const wrong = this.#wrong();
    this.#show(wrong.length ? deck.words.wrong : deck.words.right);
    this.picture.add(wrong.map((marking) => Picture.box("conclusion", marking, -1, 2)).join(""));
  }

  #wrong() {
    const shades = new Set(deck.solution?.map(String));
    return [...this.#own.values()].filter(
      ([row, column, mark]) => shades.has(`${row},${column}`) !== (mark === "shaded"),
    );
  }

  #isSolved() {
    const shades = [...this.given, ...this.#own.values()].filter((made) => made[2] === "shaded");
    return shades.length === deck.solution?.length && !this.#wrong().length;
  }

  /** @param {string} verdict */
  #show(verdict) {
    this.picture.paint(Picture.assembled(this.stop.parts), this.block);
    const marks = [...this.#own.values()].map((marking) =>
      Picture.box(`own ${marking[2]}`, marking, 3, marking[2] === "shaded" ? 3 : 17),
    );
    this.picture.add(marks.join(""));
    one("#verdict", HTMLElement).textContent = verdict;
  }
}
