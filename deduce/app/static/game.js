// A puzzle and the history of its marks. Squares are counted from 0 in reading order.
import { forEngine, freeLabel, isSettled, sayTheSame } from "./notes.js";
import { t } from "./words.js";

/** @import { Note } from "./notes.js" */
/** @typedef {"open" | "shaded" | "circled"} Mark */
/** @typedef {[row: number, column: number]} Place Counted from 1. */
/** @typedef {[row: number, column: number, mark: Mark]} Marking */
/** @typedef {(Marking | Note)[]} Move */
/** @typedef {[square: number, mark: Mark]} Change */

/**
 * @typedef {object} Puzzle
 * @property {(number | null)[][]} grid
 * @property {string | number | null} [id]
 * @property {string | null} [title]
 * @property {Place[]} [shaded]
 * @property {Place[]} [circled]
 * @property {Note[]} [notes] Those that came with a shared position.
 * @property {[number, string][]} [labels]
 * @property {Place[]} [unsure] Only if it was read from a picture: squares for the player to confirm.
 * @property {("cut-off" | "other-grids" | "unreadable")[]} [doubts] About a picture's reading.
 * @property {boolean} [corrected]
 * @property {Drill} [drill]
 */

/**
 * @typedef {object} Drill
 * @property {string} technique
 * @property {string} rule
 * @property {Place[] | null} goal The squares that the technique settles; null if any will do.
 * @property {Place[]} solution
 */

export const OPEN = "open",
  SHADED = "shaded",
  CIRCLED = "circled";

/** @type {(rows: number, columns: number) => string} */
export const sizeName = (rows, columns) => t("{rows} by {columns}", { rows, columns });

/** @type {(mark: Mark, circleFirst: boolean) => Mark} */
export function markAfterTap(mark, circleFirst) {
  /** @type {Mark[]} */
  const cycle = circleFirst ? [OPEN, CIRCLED, SHADED] : [OPEN, SHADED, CIRCLED];
  return cycle[(cycle.indexOf(mark) + 1) % cycle.length];
}

/**
 * Whether stored or linked data is a marking on a grid of this size.
 * @type {(marking: Marking, rows: number, columns: number) => boolean}
 */
export const isMarking = (marking, rows, columns) =>
  Array.isArray(marking) &&
  [rows, columns].every(
    (last, axis) =>
      Number.isInteger(marking[axis]) &&
      1 <= Number(marking[axis]) &&
      Number(marking[axis]) <= last,
  ) &&
  [OPEN, SHADED, CIRCLED].includes(marking[2]);

/** @type {(move: Move | undefined) => Marking[]} */
export const markingsIn = (move = []) => move.filter((change) => Array.isArray(change));

export class Game {
  /**
   * @param {Puzzle} puzzle
   * @param {Move[]} moves
   * @param {number} made How many of the moves are applied. The rest were undone, and can be
   *   redone.
   */
  constructor(puzzle, moves = [], made = moves.length) {
    this.puzzle = puzzle;
    this.moves = moves;
    this.made = made;
    this.height = puzzle.grid.length;
    this.width = puzzle.grid[0].length;
    this.numbers = puzzle.grid.flat();
    this.letters = new Map(puzzle.labels ?? []);
    this.marks = this.marksAfter(made);
  }

  /** @param {Place} place */
  square = ([row, column]) => (row - 1) * this.width + column - 1;
  /** @type {(square: number) => Place} */
  place = (square) => [Math.floor(square / this.width) + 1, (square % this.width) + 1];
  /** @param {number} square */
  name = (square) => `r${this.place(square).join("c")}`;
  /** @param {Mark} mark */
  marked = (mark) => this.marks.flatMap((other, square) => (other === mark ? [square] : []));

  /** @param {number} square */
  label(square) {
    const number = this.numbers[square];
    return number === null ? "" : this.labelFor(number);
  }

  /** @param {number} number */
  labelFor = (number) => this.letters.get(number) ?? String(number);

  /** @param {number} count */
  marksAfter(count) {
    /** @type {Mark[]} */
    const marks = this.numbers.map(() => OPEN);
    for (const mark of /** @type {const} */ ([SHADED, CIRCLED])) {
      for (const place of this.puzzle[mark] ?? []) marks[this.square(place)] = mark;
    }
    for (const [row, column, mark] of this.moves.slice(0, count).flatMap(markingsIn))
      marks[this.square([row, column])] = mark;
    return marks;
  }

  /** The notes that have been drawn and not erased, settled ones too. */
  get notes() {
    const changes = [...(this.puzzle.notes ?? []), ...this.moves.slice(0, this.made).flat()];
    const latest = new Map(
      changes.flatMap((note) => ("label" in note ? [[note.label, note]] : [])),
    );
    return [...latest.values()].filter(({ ways }) => ways.length);
  }

  /** The notes that still say something. */
  get openNotes() {
    return this.notes.filter((note) => !isSettled(this, note));
  }

  /**
   * The square of a move that changed only one, as a tap does; otherwise null.
   * @param {number} index
   */
  tappedIn(index) {
    const [[row, column] = [], ...more] = markingsIn(this.moves[index]);
    return row && column && !more.length ? this.square([row, column]) : null;
  }

  /**
   * The square just tapped, if its mark may only be on the way to the other one; otherwise null.
   * @param {boolean} circleFirst
   */
  halfway(circleFirst) {
    const square = this.tappedIn(this.made - 1);
    return square !== null && this.marks[square] === markAfterTap(OPEN, circleFirst)
      ? square
      : null;
  }

  /** @param {number} count */
  goTo(count) {
    this.made = Math.max(0, Math.min(this.moves.length, count));
    this.marks = this.marksAfter(this.made);
  }

  /**
   * Plays the changes as one move. Returns whether anything changed.
   * @param {Change[]} changes If a square is listed twice, its last mark is used.
   * @param {Note[]} [notes] To draw, or to erase if they have no ways.
   */
  play(changes, notes = []) {
    const effective = [...new Map(changes)].filter(([square, mark]) => this.marks[square] !== mark);
    /** @type {Marking[]} */
    const markings = effective.map(([square, mark]) => [...this.place(square), mark]);
    const move = [...markings, ...this.#newAmong(notes)];
    if (!move.length) return false;
    this.moves = [...this.moves.slice(0, this.made), move];
    this.goTo(this.moves.length);
    return true;
  }

  /**
   * The erasures, and the notes that are not drawn yet, each under a label that is free.
   * @param {Note[]} notes
   */
  #newAmong(notes) {
    const drawn = this.openNotes;
    const taken = drawn.map(({ label }) => label);
    return notes.flatMap(({ label, ways, ends }) => {
      const note = { label, ways, ends };
      if (!ways.length) return [note];
      if (drawn.some((other) => sayTheSame(note, other))) return [];
      if (!label || taken.includes(label)) note.label = freeLabel(taken);
      taken.push(note.label);
      return [note];
    });
  }

  /** The position with its notes, for the routes that read them. */
  notedPosition() {
    return { ...this.position(), notes: this.openNotes.map(forEngine) };
  }

  /** In a puzzle from a picture, the shades that hide their numbers. They are part of the puzzle. */
  hiddenShades() {
    return this.puzzle.unsure
      ? this.marked(SHADED).filter((square) => this.numbers[square] === null)
      : [];
  }

  position() {
    const { grid, labels, unsure, doubts } = this.puzzle;
    return {
      grid,
      labels,
      unsure,
      doubts,
      shaded: this.marked(SHADED).map(this.place),
      circled: this.marked(CIRCLED).map(this.place),
    };
  }

  // The position in the text form, as in "#1,(2)/2,1", which the engine can read back.
  text() {
    const cells = this.marks.map((mark, square) => {
      const label = this.label(square) || ".";
      return mark === SHADED ? `#${label}` : mark === CIRCLED ? `(${label})` : label;
    });
    return this.puzzle.grid
      .map((_, row) => cells.slice(row * this.width, (row + 1) * this.width).join(","))
      .join("/");
  }
}
