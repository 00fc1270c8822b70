// The board: a picture, under a grid of squares that take the mouse, touch and keys.
import { byId, element, typedById } from "./dom.js";
import { CIRCLED, SHADED } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { inspect } from "./rules.js" */

const CELL = 40,
  MARGIN = 26,
  PADDING = 8;
const svg = typedById("drawing", SVGSVGElement);
/** @type {HTMLElement[]} */
let cells = [];
export let focused = 0;

/** @param {Game} game */
export function build(game) {
  svg.setAttribute(
    "viewBox",
    `0 0 ${MARGIN + PADDING + game.width * CELL} ${MARGIN + PADDING + game.height * CELL}`,
  );
  byId("board").style.setProperty("--columns", String(game.width));
  byId("board").style.setProperty("--rows", String(game.height));
  cells = game.numbers.map(() => element("div", { role: "gridcell", tabIndex: -1 }));
  cells.forEach((cell, square) => {
    cell.dataset.square = String(square);
  });
  const rows = game.puzzle.grid.map((_, row) =>
    cells.slice(row * game.width, (row + 1) * game.width),
  );
  byId("squares").replaceChildren(...rows.map((row) => element("div", { role: "row" }, ...row)));
  focused = 0;
  cells[0].tabIndex = 0;
}

/** @param {number} square */
export function focus(square) {
  cells[focused].tabIndex = -1;
  focused = square;
  cells[square].tabIndex = 0;
  cells[square].focus();
}

/** @param {number} square */
export function light(square) {
  byId("squares").querySelector(".lit")?.classList.remove("lit");
  cells[square]?.classList.add("lit");
}

/**
 * The player's own marks, in the styles of the server's drawing.
 * @param {Game} game
 * @param {ReturnType<typeof inspect>} found
 */
export function draw(game, { broken, cutOff, repeats, solved }) {
  /** @param {number} square */
  const corner = (square) => game.place(square).map((n) => MARGIN + (n - 1) * CELL);
  /** @type {(style: string, square: number, inset: number, radius?: number) => string} */
  const box = (style, square, inset, radius = 0) => {
    const [y, x] = corner(square);
    return `<rect class="${style}" x="${x + inset}" y="${y + inset}" width="${CELL - 2 * inset}" height="${CELL - 2 * inset}" rx="${radius}"/>`;
  };
  /** @type {(style: string, square: number, steps: string) => string} */
  const path = (style, square, steps) =>
    `<path class="${style}" d="M${corner(square).reverse()}${steps}"/>`;
  /** @type {(style: string, x: number, y: number, size: number, words: string | number) => string} */
  const text = (style, x, y, size, words) =>
    `<text class="${style}" x="${x}" y="${y + 0.36 * size}" font-size="${size}">${words}</text>`;
  const parts = cutOff.map((square) =>
    path(
      "hatch",
      square,
      "m0 10l10-10m10 0l-20 20m0 10l30-30m10 0l-40 40m10 0l30-30m0 10l-20 20m10 0l10-10",
    ),
  );
  game.marks.forEach((mark, square) => {
    const [y, x] = corner(square),
      [row, column] = game.place(square),
      label = game.label(square);
    parts.push(path("grid", square, "h40m-40 0v40"));
    if (mark === SHADED) parts.push(box("shade", square, 2.5, 3));
    if (mark === CIRCLED) parts.push(box("circle", square, 4, 16));
    parts.push(
      text(
        mark === SHADED ? "on-shade" : "number",
        x + 20,
        y + 20,
        label.length < 3 ? 19 : 46 / label.length,
        label.replace(/\W/g, ""),
      ),
    );
    if (column === 1) parts.push(text("heading", 11, y + 20, 12, row));
    if (row === 1) parts.push(text("heading", x + 20, 12, 12, column));
    const faults = `${broken.includes(square) ? ", breaks a rule" : ""}${cutOff.includes(square) ? ", cut off" : ""}`;
    cells[square].ariaLabel = `${label || "blank"}, ${mark}${faults}, row ${row}, column ${column}`;
  });
  parts.push(
    `<rect class="${solved ? "done" : "border"}" x="${MARGIN}" y="${MARGIN}" width="${game.width * CELL}" height="${game.height * CELL}"/>`,
  );
  if (typedById("show-repeats", HTMLInputElement).checked)
    parts.push(...repeats.flat().map((square) => path("repeat", square, "m14 31h12")));
  parts.push(...broken.map((square) => box("broken", square, -1.5) + box("broken", square, 1.5)));
  svg.innerHTML = parts.join("");
}

/**
 * One of the coach's pictures.
 * @param {string[]} parts
 * @param {string} runs Names its parts, as in "0 3-7".
 */
export function paint(parts, runs) {
  svg.innerHTML = runs
    .split(" ")
    .map((run) => {
      const [first, last = first] = run.split("-").map(Number);
      return parts.slice(first, last + 1).join("");
    })
    .join("");
  const target = svg.querySelector(".conclusion, .evidence, .area-frame")?.getBoundingClientRect();
  const view = byId("window").getBoundingClientRect();
  if (target)
    byId("window").scrollBy(
      target.x - view.x - view.width / 2,
      target.y - view.y - view.height / 2,
    );
}
