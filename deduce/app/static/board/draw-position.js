// Draws a position as SVG, in the styles and units of the engine's pictures.
import { CIRCLED, SHADED } from "../game.js";

/** @import { Game } from "../game.js" */

/**
 * What to point out, as lists of squares.
 * @typedef {object} Overlays
 * @property {number[]} [broken] Squares whose marks break a rule.
 * @property {number[]} [wrong] Squares whose marks differ from the solution.
 * @property {number[]} [cutOff]
 * @property {number[]} [twins] Unshaded twins, which are underlined.
 * @property {number[]} [trial]
 * @property {number[]} [framed]
 * @property {number[]} [highlighted]
 * @property {number[]} [unsure] Squares that were hard to read in a photo.
 * @property {boolean} [solved]
 */

export const CELL = 40;
export const MARGIN = 26;
const HATCH = "m0 10l10-10m10 0l-20 20m0 10l30-30m10 0l-40 40m10 0l30-30m0 10l-20 20m10 0l10-10";

/** @type {(game: Game, square: number) => number[]} */
const corner = (game, square) => game.place(square).map((n) => MARGIN + (n - 1) * CELL);

/** @type {(game: Game, style: string, square: number, inset: number, radius?: number) => string} */
function box(game, style, square, inset, radius = 0) {
  const [y, x] = corner(game, square);
  const side = CELL - 2 * inset;
  return `<rect class="${style}" x="${x + inset}" y="${y + inset}" width="${side}" height="${side}" rx="${radius}"/>`;
}

/** @type {(game: Game, style: string, square: number, steps: string) => string} */
const path = (game, style, square, steps) =>
  `<path class="${style}" d="M${corner(game, square).reverse()}${steps}"/>`;

/** @type {(game: Game, square: number) => string} */
function questionMark(game, square) {
  const [y, x] = corner(game, square);
  return `<circle class="query" cx="${x + 9}" cy="${y + 9}" r="9"/><text class="on-query" x="${x + 9}" y="${y + 14.5}" font-size="15">?</text>`;
}

/**
 * Returns the SVG for one square's mark and number.
 * @param {Game} game
 * @param {number} square
 * @param {boolean} inTrial
 */
export function drawSquare(game, square, inTrial) {
  const [y, x] = corner(game, square);
  const [mark, label] = [game.marks[square], game.label(square).replace(/\W/g, "")];
  const size = label.length < 3 ? 19 : 46 / label.length;
  const trial = inTrial ? " trial" : "";
  const style = mark === SHADED ? `on-shade${trial}` : "number";
  return [
    mark === SHADED ? box(game, `shade${trial}`, square, 2.5, 3) : "",
    mark === CIRCLED ? box(game, `circle${trial}`, square, 4, 16) : "",
    `<text class="${style}" x="${x + 20}" y="${y + 20 + 0.36 * size}" font-size="${size}">${label}</text>`,
  ].join("");
}

/**
 * @param {Game} game
 * @param {Overlays} overlays
 */
export function drawPosition(game, overlays) {
  const {
    broken = [],
    wrong = [],
    cutOff = [],
    twins = [],
    framed = [],
    highlighted = [],
  } = overlays;
  const trial = new Set(overlays.trial);
  return [
    ...highlighted.map((square) => box(game, "evidence", square, 0)),
    ...cutOff.map((square) => path(game, "hatch", square, HATCH)),
    ...game.marks.map((_, square) => path(game, "grid", square, "h40m-40 0v40")),
    ...game.marks.map((_, square) => drawSquare(game, square, trial.has(square))),
    `<rect class="${overlays.solved ? "done" : "border"}" x="${MARGIN}" y="${MARGIN}" width="${game.width * CELL}" height="${game.height * CELL}"/>`,
    ...twins.map((square) => path(game, "repeat", square, "m14 31h12")),
    ...highlighted.map((square) => box(game, "evidence-frame", square, 1.2)),
    ...framed.map((square) => box(game, "conclusion", square, 0.5, 2)),
    ...[...new Set([...broken, ...wrong])].map((square) => box(game, "fault", square, 1, 3)),
    ...(overlays.unsure ?? []).map((square) => questionMark(game, square)),
  ].join("");
}

/**
 * Puts one of the engine's pictures together from the SVG fragments that its pictures share.
 * @param {string[]} parts
 * @param {string} runs The indices of this picture's fragments, as in "0 3-7".
 */
export function assemblePicture(parts, runs) {
  const spans = runs.split(" ").map((run) => run.split("-").map(Number));
  return spans.flatMap(([first, last = first]) => parts.slice(first, last + 1)).join("");
}
