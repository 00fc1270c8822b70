// A saved game, in the format that docs/page.md describes.
import { isMarking } from "../game.js";
import { isNote } from "../notes.js";

/** @import { Move, Puzzle } from "../game.js" */
/** @import { VersionVector } from "./version-vector.js" */

/**
 * @typedef {object} GameRecord
 * @property {3} format
 * @property {Puzzle} puzzle
 * @property {Move[]} moves
 * @property {number} made
 * @property {string} played
 * @property {VersionVector} edits
 */

const SHORTEST_SIDE = 2;
const LONGEST_SIDE = 100;

/** @type {(puzzle: Puzzle) => GameRecord} */
export const newRecord = (puzzle) => ({
  format: 3,
  puzzle,
  moves: [],
  made: 0,
  played: new Date().toISOString(),
  edits: {},
});

/**
 * Parses a saved game. Returns null if the text is damaged, or of a later format.
 * @param {string | null} text
 * @returns {GameRecord | null}
 */
export function readRecord(text) {
  try {
    const data = JSON.parse(text ?? "");
    // Format 1 had no date and no edits, and format 2 no notes.
    const upgrades = new Map([
      [1, () => ({ ...newRecord(data.puzzle), moves: data.moves, made: data.made })],
      [2, () => ({ ...data, format: 3 })],
    ]);
    const record = upgrades.get(data.format)?.() ?? data;
    return isValid(record) ? record : null;
  } catch {
    return null;
  }
}

/**
 * Returns a key that is equal for puzzles with the same numbers, marks and notes, whatever their titles.
 * @param {Puzzle} puzzle
 */
export function startingPositionKey({ grid, labels = [], shaded = [], circled = [], notes = [] }) {
  return JSON.stringify([
    grid,
    notes,
    ...[labels, shaded, circled].map((list) => list.map(String).sort()),
  ]);
}

/**
 * Whether the moves of `game` begin with all those of `other`, so that dropping `other` loses
 * nothing.
 * @param {{ moves: Move[] }} game
 * @param {{ moves: Move[] }} other
 */
export const hasMovesOf = (game, other) =>
  other.moves.every((move, index) => JSON.stringify(move) === JSON.stringify(game.moves[index]));

/** @type {(value: number, least: number, most: number) => boolean} */
const isWithin = (value, least, most) => Number.isInteger(value) && least <= value && value <= most;

/** @type {<Item>(list: Item[], test: (item: Item) => boolean) => boolean} */
const isListOf = (list, test) => Array.isArray(list) && list.every(test);

/**
 * Whether parsed JSON is a valid record. It may throw if the data has quite another shape.
 * @param {GameRecord} record
 */
function isValid({ format, puzzle, moves, made, played, edits }) {
  const { grid, id, title, labels = [], shaded = [], circled = [], notes = [] } = puzzle;
  const [height, width] = [grid.length, grid[0].length];
  /** @param {[number, number, ...unknown[]]} place */
  const isOnGrid = ([row, column]) => isWithin(row, 1, height) && isWithin(column, 1, width);
  /** @param {number | null} number */
  const isSquare = (number) => number === null || Number.isInteger(number);
  /** @param {Move[number]} change */
  const isChange = (change) =>
    Array.isArray(change) ? isMarking(change, height, width) : isNote(change, height, width);
  return (
    format === 3 &&
    [height, width].every((side) => isWithin(side, SHORTEST_SIDE, LONGEST_SIDE)) &&
    isListOf(grid, (row) => isListOf(row, isSquare) && row.length === width) &&
    [id, title].every((name) => ["string", "number"].includes(typeof (name ?? ""))) &&
    isListOf(labels, ([, letter]) => typeof letter === "string" && /^[A-Za-z]$/.test(letter)) &&
    [shaded, circled].every((places) => isListOf(places, isOnGrid)) &&
    isListOf(notes, (note) => isNote(note, height, width)) &&
    isListOf(moves, (move) => isListOf(move, isChange) && move.length > 0) &&
    isWithin(made, 0, moves.length) &&
    typeof played === "string" &&
    !Number.isNaN(Date.parse(played)) &&
    Object.entries(edits).every(
      ([tab, latest]) => /^[\da-f]+$/.test(tab) && Number.isInteger(latest),
    )
  );
}
