// Saved games, in the format that docs/http.md describes.
import { Game } from "./game.js";

const FORMAT = 1;
export const CURRENT = "hitori-deduce.game", PREVIOUS = "hitori-deduce.previous";

export function load(key) {
  let text;
  try {
    text = localStorage.getItem(key);
    if (!text) return null;
    const { format, puzzle, moves, made } = JSON.parse(text);
    if (format === FORMAT && puzzle.grid.flat().every((n) => n === null || Number.isInteger(n))) {
      return new Game(puzzle, moves, made);
    }
  } catch {
    // Damaged, or storage is off.
  }
  // It may be from a later version, so it is set aside and not written over.
  if (text) put("hitori-deduce.unreadable", text);
  return null;
}

export function save(key, { puzzle, moves, made }) {
  put(key, JSON.stringify({ format: FORMAT, puzzle, moves, made }));
}

function put(key, text) {
  try {
    localStorage.setItem(key, text);
  } catch {
    // The game goes on without being saved.
  }
}
