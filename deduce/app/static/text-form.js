// Reads the text form as the page writes it, so that links and levels open without the engine.

/** @import { Place, Puzzle } from "./game.js" */

const SQUARE = /^(?:#?(?:\d{1,6}|\.)|\((?:\d{1,6}|\.)\))$/;
const LONGEST_SIDE = 100;

/**
 * Returns the puzzle, or null if the text is not a complete grid of numbers. The caller can then
 * ask the engine, which reads many more formats.
 * @param {string} text
 * @returns {Required<Pick<Puzzle, "grid" | "shaded" | "circled">> | null}
 */
export function readTextForm(text) {
  const lines = text.split("/");
  const spaced = text.includes(",");
  const rows = lines.map((line) =>
    spaced ? line.split(",") : (line.match(/#?[1-9]|\([1-9]\)|./g) ?? []),
  );
  const [height, width] = [rows.length, rows[0].length];
  const whole = rows.every((row) => row.length === width && row.every((cell) => SQUARE.test(cell)));
  if (!whole || Math.min(height, width) < 2 || Math.max(height, width) > LONGEST_SIDE) return null;
  if (!spaced && (height !== width || text.includes("0"))) return null;
  /** @type {(sign: string) => Place[]} */
  const marked = (sign) =>
    rows.flatMap((row, r) =>
      row.flatMap((cell, c) => (cell[0] === sign ? [/** @type {Place} */ ([r + 1, c + 1])] : [])),
    );
  return {
    grid: rows.map((row) =>
      row.map((cell) => (cell.includes(".") ? null : Number(cell.replace(/\D/g, "")))),
    ),
    shaded: marked("#"),
    circled: marked("("),
  };
}
