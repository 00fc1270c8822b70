// Writes a puzzle as the "#p=" part of the page's address, which static/link.js reads.

/** @import { Puzzle } from "./hitori.js" */

/** @param {Puzzle | string} puzzle */
export function fragmentFor(puzzle) {
  if (typeof puzzle === "string") {
    // The page would take one bare line of numbers and commas for a link that was cut off.
    return `#p=${encodeURIComponent(puzzle.includes("/") ? puzzle : `${puzzle}\n`)}`;
  }
  const title = puzzle.title ? `&title=${encodeURIComponent(puzzle.title)}` : "";
  return `#p=${puzzle.labels?.length ? asJson(puzzle) : asTextForm(puzzle)}${title}`;
}

/**
 * Unlike the text form, JSON says which number each letter stands for.
 * @param {Puzzle} puzzle
 */
function asJson({ grid, shaded, circled, labels }) {
  return encodeURIComponent(JSON.stringify({ grid, shaded, circled, labels }));
}

/**
 * The page reads this form without waiting for the engine.
 * @param {Puzzle} puzzle
 */
function asTextForm({ grid, shaded = [], circled = [] }) {
  const marks = new Map([
    ...circled.map((place) => /** @type {const} */ ([`${place}`, "(_)"])),
    ...shaded.map((place) => /** @type {const} */ ([`${place}`, "%23_"])),
  ]);
  const rows = grid.map((numbers, row) =>
    numbers.map((number, column) =>
      (marks.get(`${row + 1},${column + 1}`) ?? "_").replace("_", `${number ?? "."}`),
    ),
  );
  return rows.join("/");
}
