// Draws the pictures of a one-file walkthrough.

/** @typedef {[top: number, left: number, bottom: number, right: number]} Block Counted from 1. */
/** @typedef {[row: number, column: number]} Square */
/** @typedef {[row: number, column: number, mark: string]} Marking */

/**
 * @typedef {object} Stop One beat. deduce/render/slides.py describes the fields.
 * @property {string} parts
 * @property {Square[]} squares
 * @property {Block[]} views
 * @property {boolean} routine
 * @property {number} since
 * @property {number} made
 * @property {string[]} notes
 * @property {Marking[]} [goal]
 */

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function one(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/**
 * @type {{
 *   slides: Stop[],
 *   parts: string[],
 *   marks: Marking[],
 *   notes: { label: string, ways: { shade: Square[], circle: Square[] }[], slide: number }[],
 *   outline: { slide: number }[],
 *   print: [parts: string, crop: Block | null, paragraphs: string[]][][],
 *   solution: Square[] | null,
 *   size: [rows: number, columns: number],
 *   cell: number,
 *   margin: number,
 *   words: Record<string, string>,
 * }}
 */
export const deck = JSON.parse(one("#drawing", HTMLElement).textContent);

export class Picture {
  // The side of a square in pixels. At SMALLEST its digits are 11 px high.
  static SMALLEST = 18.5;
  static EASY = 24;
  static CLOSEST = 36;
  // How far tags and the bars of a wall reach beyond their squares, in the drawing's units.
  static OVERHANG = 8;
  /** @type {Block} */
  static WHOLE = [1, 1, ...deck.size];

  /** @type {Block} */
  block = Picture.WHOLE;

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
  }

  /** @param {string} runs The indices of a picture's fragments, as in "0 3-7". */
  static assembled(runs) {
    const spans = runs.split(" ").map((run) => run.split("-").map(Number));
    return spans.flatMap(([first, last = first]) => deck.parts.slice(first, last + 1)).join("");
  }

  /** @type {(style: string, square: Square | Marking, inset?: number, radius?: number) => string} */
  static box(style, [row, column], inset = 0, radius = 0) {
    const [y, x] = [row, column].map((line) => deck.margin + (line - 1) * deck.cell + inset);
    const side = deck.cell - 2 * inset;
    return `<rect class="${style}" x="${x}" y="${y}" width="${side}" height="${side}" rx="${radius}"/>`;
  }

  /** @param {Block} block The side of a square, in pixels, at which the block fills the picture. */
  cellFor([top, left, bottom, right]) {
    const { width, height } = this.svg.getBoundingClientRect();
    const edges = (deck.margin + Picture.OVERHANG) / deck.cell;
    return Math.min(width / (right - left + 1 + edges), height / (bottom - top + 1 + edges));
  }

  /** @param {Stop} stop Whether it is spread too wide to show with digits that can be read. */
  needsCloseUp({ views: [, withWall], squares }) {
    const hasASubject = squares.length > 0 || String(withWall) !== String(Picture.WHOLE);
    return hasASubject && this.cellFor(withWall) < Picture.SMALLEST;
  }

  /**
   * The block to show. It stays the same for a whole argument, if that is easy to read.
   * @type {(stop: Stop, closeUp: boolean) => Block}
   */
  blockFor({ views: [argument, beat, squares] }, closeUp) {
    const steady = [Picture.WHOLE, argument].find((block) => this.cellFor(block) >= Picture.EASY);
    const [top, left, bottom, right] = steady ?? (closeUp ? squares : beat);
    const fit = this.cellFor([top, left, bottom, right]);
    const cell = Math.max(closeUp ? Picture.SMALLEST : 0, Math.min(fit, Picture.CLOSEST));
    const { width, height } = this.svg.getBoundingClientRect();
    /** @type {(first: number, last: number, room: number, side: number) => number[]} */
    const lines = (first, last, room, side) => {
      const spare = (deck.margin + Picture.OVERHANG) / deck.cell;
      const count = Math.min(side, Math.floor(room / cell - spare + 0.001));
      const start = first - Math.max(0, Math.floor((count - (last - first + 1)) / 2));
      const within = Math.max(1, Math.min(side - count + 1, start));
      return [within, within + count - 1];
    };
    const rows = lines(top, bottom, height, deck.size[0]);
    const columns = lines(left, right, width, deck.size[1]);
    return [rows[0], columns[0], rows[1], columns[1]];
  }

  /**
   * Shows a block of a drawing, with the numbers of its rows and columns.
   * @param {string} drawing
   * @param {Block} block
   * @param {Square[]} [squares] Their rows and columns are numbered in bold.
   */
  paint(drawing, block, squares = []) {
    const { cell, margin } = deck;
    const [top, left, bottom, right] = block;
    const [width, height] = [right - left + 1, bottom - top + 1].map((lines) => lines * cell);
    const out = Picture.OVERHANG;
    /** @type {(first: number, last: number, axis: 0 | 1) => string[]} */
    const ruler = (first, last, axis) =>
      Array.from({ length: last - first + 1 }, (_, at) => {
        const along = margin + (at + 0.5) * cell;
        const [x, y] = axis ? [along, 15] : [9.5, along + 6];
        const named = squares.some((square) => square[axis] === first + at) ? " named" : "";
        return `<text class="ruler${named}" x="${x}" y="${y}">${first + at}</text>`;
      });
    const [x, y] = [left, top].map((line) => margin + (line - 1) * cell - out);
    const size = `width="${width + 2 * out}" height="${height + 2 * out}"`;
    const view = `viewBox="${x} ${y} ${width + 2 * out} ${height + 2 * out}"`;
    this.block = block;
    this.svg.style.setProperty("--units", String(margin + width + out));
    this.svg.setAttribute("viewBox", `0 0 ${margin + width + out} ${margin + height + out}`);
    this.svg.innerHTML = [
      `<svg x="${margin - out}" y="${margin - out}" ${size} ${view}><g>${drawing}</g></svg>`,
      ...ruler(top, bottom, 0),
      ...ruler(left, right, 1),
    ].join("");
  }

  /**
   * Like `paint`, but glides from the last view, so that the reader keeps their bearings.
   * @type {(drawing: string, block: Block, squares: Square[]) => void}
   */
  glide(drawing, block, squares) {
    const before = this.#field()?.getScreenCTM();
    const moves = String(block) !== String(this.block);
    this.paint(drawing, block, squares);
    const after = this.#field()?.getScreenCTM();
    if (!(before && after && moves) || matchMedia("(prefers-reduced-motion)").matches) return;
    const { a, e, f } = after.inverse().multiply(before);
    this.#field()?.animate(
      { transform: [`matrix(${a},0,0,${a},${e},${f})`, "none"] },
      { duration: 250, easing: "ease-out" },
    );
  }

  /** @param {string} drawing More to draw on top. */
  add(drawing) {
    this.#field()?.insertAdjacentHTML("beforeend", drawing);
  }

  /** @type {(event: MouseEvent) => Square | null} */
  squareUnder({ clientX, clientY }) {
    const toDrawing = this.#field()?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDrawing);
    const [row, column] = [y, x].map((at) => Math.floor((at - deck.margin) / deck.cell) + 1);
    const [top, left, bottom, right] = this.block;
    return top <= row && row <= bottom && left <= column && column <= right ? [row, column] : null;
  }

  #field = () => this.svg.querySelector("g");
}
