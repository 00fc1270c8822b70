// The Find tool: highlights every square that holds a chosen number.
import { byId, element } from "../dom.js";

/** @import { PlayScreen } from "./play-screen.js" */

export class NumberFinder {
  /** @type {number | null} */
  #number = null;

  /** @param {PlayScreen} screen */
  constructor(screen) {
    this.screen = screen;
    byId("find").onclick = () => {
      const { game, board } = screen;
      if (byId("numbers").hidden) this.#show(game.numbers[board.focused]);
      else this.close();
    };
  }

  close() {
    this.#show(null, false);
  }

  /** @param {number | null} number */
  toggle(number) {
    this.#show(number === this.#number ? null : number);
  }

  /** Makes a button for each number in a game that has just been opened. */
  build() {
    const { game } = this.screen;
    const numbers = [...new Set(game.numbers.flatMap((number) => number ?? []))].sort(
      (a, b) => a - b,
    );
    byId("numbers").replaceChildren(
      ...numbers.map((number) =>
        element(
          "button",
          { className: "small", value: String(number), onclick: () => this.toggle(number) },
          game.labelFor(number),
        ),
      ),
    );
    this.close();
  }

  /** @param {number | null} number */
  #show(number, open = true) {
    const { game, board } = this.screen;
    this.#number = number;
    byId("numbers").hidden = !open;
    byId("find").ariaPressed = String(open);
    for (const button of byId("numbers").querySelectorAll("button"))
      button.ariaPressed = String(button.value === String(number));
    board.flag(
      "same",
      [...game.numbers.keys()].filter(
        (square) => number !== null && game.numbers[square] === number,
      ),
    );
  }
}
