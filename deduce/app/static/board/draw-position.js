// Draws a position as SVG, in the styles and units of the engine's pictures.
import { CIRCLED, SHADED } from "../game.js";
import { placesOf } from "../notes.js";

/** @import { Game, Place } from "../game.js" */
/** @import { Note } from "../notes.js" */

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
 * @property {number[]} [suspect] Squares that may have been mistyped.
 * @property {number[]} [area] Where to look.
 * @property {boolean} [solved]
 */

export const CELL = 40;
export const MARGIN = 26;
const TAG_HEIGHT = 17;
// Where on a square its tags go, in turn. All are clear of its number.
const TAG_PLACES = [
  [14, 2],
  [32, 2],
  [14, 38],
  [32, 38],
];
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

/** @typedef {{ style: string, text: string, x: number, y: number, width: number }} Tag */

/** @type {(game: Game, square: number, slot: number, style: string, text: string) => Tag} */
function tag(game, square, slot, style, text) {
  const [[top, left], [across, down]] = [
    corner(game, square),
    TAG_PLACES[slot % TAG_PLACES.length],
  ];
  const width = Math.max(TAG_HEIGHT, 8.5 * text.length + 4);
  return { style, text, x: left + across, y: top + down, width };
}

/** @param {Tag} tag */
const drawTag = ({ style, text, x, y, width }) =>
  `<rect class="${style}" x="${x - width / 2}" y="${y - TAG_HEIGHT / 2}" width="${width}" height="${TAG_HEIGHT}" rx="${TAG_HEIGHT / 2}"/><text class="on-${style}" x="${x}" y="${y + 5}" font-size="14">${text}</text>`;

/** @type {(game: Game, squares: number[]) => string} */
export const questionMarks = (game, squares) =>
  squares
    .map(
      (square) => box(game, "query-frame", square, 1) + drawTag(tag(game, square, 1, "query", "?")),
    )
    .join("");

/** @type {(game: Game, squares: number[]) => string} */
export const frames = (game, squares) =>
  squares.map((square) => box(game, "conclusion", square, -1, 2)).join("");

/** @param {Game} game The label of each open note, on each of its squares. */
function tagsOf(game) {
  /** @type {number[]} */
  const tagged = [];
  return game.openNotes.flatMap((note) =>
    placesOf(note)
      .map(game.square)
      .map((square) => {
        const slot = tagged.filter((other) => other === square).length;
        const isFilled = note.ways[0].shade.map(game.square).includes(square);
        tagged.push(square);
        return tag(game, square, slot, isFilled ? "quiet" : "quiet-hollow", note.label);
      }),
  );
}

/**
 * The label of the note whose tag is at this point of the drawing, if any.
 * @type {(game: Game, point: DOMPoint) => string | undefined}
 */
export const noteAt = (game, point) =>
  tagsOf(game).find(({ x, y, width }) => Math.hypot(point.x - x, point.y - y) <= width / 2 + 2)
    ?.text;

/**
 * A bridge's lines to its walls, or the tie between two squares that are not both shaded.
 * @type {(note: Note) => string}
 */
function noteLines(note) {
  /** @type {(place: Place, across: number, down: number) => string} */
  const point = ([row, column], across, down) =>
    `${MARGIN + (column - 1) * CELL + across} ${MARGIN + (row - 1) * CELL + down}`;
  const places = placesOf(note);
  if (places.length && note.ways.every(({ shade }) => !shade.length)) {
    // It keeps to the lines of the grid, so as to cross no number.
    const [[across], near, far] = [TAG_PLACES[0], places[0], places[places.length - 1]];
    const turns = [point(near, across, 0), point([near[0], far[1]], 0, 0), point(far, 0, 0)];
    return `<path class="tie" d="M${turns.join("L")}h${across}"/>`;
  }
  const spans = places.flatMap((place) =>
    note.ends.flatMap((end) => {
      const [down, right] = [end[0] - place[0], end[1] - place[1]];
      if (Math.abs(down) !== 1 || Math.abs(right) !== 1) return [];
      return `M${point(place, 20 + 12 * right, 20 + 12 * down)}l${16 * right} ${16 * down}`;
    }),
  );
  return spans.length ? `<path class="tie" d="${spans.join("")}"/>` : "";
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
  const size = label.length < 3 ? 24 : 50 / label.length;
  const trial = inTrial ? " trial" : "";
  const style = mark === SHADED ? `on-shade${trial}` : "number";
  return [
    mark === SHADED ? box(game, `shade${trial}`, square, 2.5, 3) : "",
    mark === CIRCLED ? box(game, `circle${trial}`, square, 3, 17) : "",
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
    ...(overlays.area ?? []).map((square) => box(game, "area", square, 0)),
    ...highlighted.map((square) => box(game, "evidence", square, 0)),
    ...cutOff.map((square) => path(game, "hatch", square, HATCH)),
    ...game.openNotes.map((note) => noteLines(note)),
    ...game.marks.map((_, square) => path(game, "grid", square, "h40m-40 0v40")),
    ...game.marks.map((_, square) => drawSquare(game, square, trial.has(square))),
    `<rect class="${overlays.solved ? "done" : "border"}" x="${MARGIN}" y="${MARGIN}" width="${game.width * CELL}" height="${game.height * CELL}"/>`,
    ...twins.map((square) => path(game, "repeat", square, "m14 33h12")),
    ...highlighted.map((square) => box(game, "evidence-frame", square, 1.2)),
    frames(game, framed),
    ...[...new Set([...broken, ...wrong])].map((square) => box(game, "fault", square, 1, 3)),
    ...tagsOf(game).map((placed) => drawTag(placed)),
    questionMarks(game, [...(overlays.unsure ?? []), ...(overlays.suspect ?? [])]),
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
