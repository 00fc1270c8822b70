// The editor's number pad.
import { byId, element } from "../dom.js";
import { t } from "../words.js";

/** @import { Offer } from "../dom.js" */
/** @import { Game } from "../game.js" */

// A pad with more numbers than fit in two such rows has longer ones, so that three rows hold 30.
const [USUAL_ROW, LONG_ROW] = [8, 10];
const EXTRA_NUMBERS = 4;

export class NumberPad {
  #extra = 0;
  #digits = element("div", { className: "digits" });
  #write;
  /** @type {number[]} */
  numbers = [];

  /** @param {(number: number) => void} write */
  constructor(write) {
    this.#write = write;
  }

  /**
   * @param {Offer[]} keys The extra keys under the numbers, such as Erase.
   * @param {() => Game} game
   */
  reset(keys, game) {
    const more = () => {
      this.#extra += EXTRA_NUMBERS;
      this.show(game());
      this.#digits.scrollTo(0, this.#digits.scrollHeight);
    };
    const others = [...keys, { label: t("More numbers"), act: more }];
    const buttons = others.map(({ label, act }) => element("button", { onclick: act }, label));
    [this.#extra, this.numbers] = [0, []];
    byId("pad").replaceChildren(this.#digits, element("div", { className: "others" }, ...buttons));
  }

  /**
   * Shows keys from 1 up to the grid's longer side, and for any other number in the grid. A grid of
   * letters gets its letters instead.
   * @param {Game} game
   */
  show(game) {
    const length = (game.letters.size ? 0 : Math.max(game.width, game.height)) + this.#extra;
    const usual = Array.from({ length }, (_, at) => at + 1);
    const own = game.numbers.flatMap((number) => number ?? []);
    const numbers = [...new Set([...usual, ...game.letters.keys(), ...own])].sort((a, b) => a - b);
    if (String(numbers) === String(this.numbers)) return;
    this.numbers = numbers;
    const rows = Math.ceil(
      numbers.length / (numbers.length > 2 * USUAL_ROW ? LONG_ROW : USUAL_ROW),
    );
    this.#digits.style.setProperty("--keys", String(Math.ceil(numbers.length / rows)));
    this.#digits.replaceChildren(
      ...numbers.map((number) =>
        element("button", { onclick: () => this.#write(number) }, game.labelFor(number)),
      ),
    );
  }
}
