// The grid in the editor, with its own undo. Each change gives a new puzzle.
import { Game } from "../game.js";

/** @import { Mark, Place, Puzzle } from "../game.js" */

/** @type {(height: number, width: number, old?: Puzzle["grid"]) => Puzzle["grid"]} */
export const gridOf = (height, width, old = []) =>
  Array.from({ length: height }, (_, r) =>
    Array.from({ length: width }, (_, c) => old[r]?.[c] ?? null),
  );

export class Draft {
  #versions;
  #at = 0;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#versions = [puzzle];
  }

  get puzzle() {
    return this.#versions[this.#at];
  }

  get game() {
    return new Game(this.puzzle);
  }

  get canUndo() {
    return this.#at > 0;
  }

  /** @param {number} by */
  stepHistory(by) {
    this.#at = Math.max(0, Math.min(this.#versions.length - 1, this.#at + by));
  }

  /** @param {Partial<Puzzle>} fields */
  change(fields) {
    this.#versions = [...this.#versions.slice(0, this.#at + 1), { ...this.puzzle, ...fields }];
    this.#at += 1;
  }

  /**
   * @param {number} square
   * @param {number | null} number
   */
  write(square, number) {
    const { game } = this;
    const [row, column] = game.place(square);
    const grid = gridOf(game.height, game.width, this.puzzle.grid);
    grid[row - 1][column - 1] = number;
    this.change({
      grid,
      unsure: this.puzzle.unsure?.filter((place) => game.square(place) !== square),
    });
  }

  /** @param {number} square Makes it blank, by moving the numbers up to the next blank one along. */
  insertAt(square) {
    const { numbers, width } = this.game;
    const moved = numbers.toSpliced(numbers.indexOf(null, square), 1).toSpliced(square, 0, null);
    this.change({
      grid: this.puzzle.grid.map((_, row) => moved.slice(row * width, (row + 1) * width)),
    });
  }

  /**
   * @param {number} square
   * @param {Mark} mark
   */
  toggle(square, mark) {
    const { game } = this;
    game.play([[square, game.marks[square] === mark ? "open" : mark]]);
    const unsure = this.puzzle.unsure?.filter((place) => game.square(place) !== square);
    this.change({ ...game.position(), unsure });
  }

  /**
   * @param {number} height
   * @param {number} width
   */
  resize(height, width) {
    const { grid, shaded, circled, unsure, doubts } = this.puzzle;
    const isLarger = height > grid.length || width > grid[0].length;
    /** @param {Place[]} [places] */
    const inside = (places) => places?.filter(([row, column]) => row <= height && column <= width);
    this.change({
      grid: gridOf(height, width, grid),
      shaded: inside(shaded),
      circled: inside(circled),
      unsure: inside(unsure),
      // The player is adding what the picture lacked.
      doubts: isLarger ? doubts?.filter((doubt) => doubt !== "cut-off") : doubts,
    });
  }
}
