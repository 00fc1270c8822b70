// A puzzle and the history of its marks. Squares are counted from 0 in reading order.
export const OPEN = "open", SHADED = "shaded", CIRCLED = "circled";

export class Game {
  // A move is a list of [row, column, mark]. The first `made` of them are in force.
  constructor(puzzle, moves = [], made = moves.length) {
    Object.assign(this, { puzzle, moves, made });
    this.height = puzzle.grid.length;
    this.width = puzzle.grid[0].length;
    this.numbers = puzzle.grid.flat();
    this.letters = new Map(puzzle.labels ?? []);
    this.goTo(made);
  }

  square = ([row, column]) => (row - 1) * this.width + column - 1;
  place = (square) => [Math.floor(square / this.width) + 1, (square % this.width) + 1];
  name = (square) => `r${this.place(square).join("c")}`;
  label = (square) => this.letters.get(this.numbers[square]) ?? String(this.numbers[square] ?? "");
  marked = (mark) => this.marks.flatMap((other, square) => (other === mark ? [square] : []));

  marksAfter(count) {
    const marks = this.numbers.map(() => OPEN);
    for (const mark of [SHADED, CIRCLED]) {
      for (const place of this.puzzle[mark] ?? []) marks[this.square(place)] = mark;
    }
    for (const [row, column, mark] of this.moves.slice(0, count).flat()) marks[this.square([row, column])] = mark;
    return marks;
  }

  goTo(count) {
    this.made = Math.max(0, Math.min(this.moves.length, count));
    this.marks = this.marksAfter(this.made);
  }

  // Takes [square, mark] pairs, of which the last for a square counts. Says whether any changed.
  play(changes) {
    const news = [...new Map(changes)].filter(([square, mark]) => this.marks[square] !== mark);
    if (!news.length) return false;
    this.moves = [...this.moves.slice(0, this.made), news.map(([square, mark]) => [...this.place(square), mark])];
    this.goTo(this.moves.length);
    return true;
  }

  position() {
    const { grid, labels } = this.puzzle;
    return { grid, labels, shaded: this.marked(SHADED).map(this.place), circled: this.marked(CIRCLED).map(this.place) };
  }

  // The text form, which the server reads back.
  text() {
    const cells = this.marks.map((mark, square) => {
      const label = this.label(square) || ".";
      return mark === SHADED ? `#${label}` : mark === CIRCLED ? `(${label})` : label;
    });
    return this.puzzle.grid.map((_, row) => cells.slice(row * this.width, (row + 1) * this.width).join(",")).join("/");
  }
}
