// A shared link, which holds a position in the text form after "#p=", and then any notes.
import { call, Refusal } from "./api.js";
import { isNote } from "./notes.js";
import { readTextForm } from "./text-form.js";
import { t } from "./words.js";

/** @import { Game, Puzzle } from "./game.js" */

const PREFIX = "#p=";
const NOTES = "&notes=";

/** @param {Game} game */
export function linkTo(game) {
  const position = game.text().replaceAll("#", "%23").replaceAll("(", "%28").replaceAll(")", "%29");
  const notes = game.openNotes.length ? NOTES + btoa(JSON.stringify(game.openNotes)) : "";
  return `${location.origin}${location.pathname}${PREFIX}${position}${notes}`;
}

export const addressIsLink = () => location.hash.startsWith(PREFIX);

const cutOff = () => new Error(t("That link is damaged or cut off. Ask for it to be sent again."));

/** @returns {Promise<Puzzle>} */
export async function linkedPuzzle() {
  let text, packed, notes;
  try {
    [text, packed] = decodeURIComponent(location.hash.slice(PREFIX.length)).split(NOTES);
    notes = packed === undefined ? [] : [...JSON.parse(atob(packed))];
  } catch {
    throw cutOff();
  }
  const puzzle = await puzzleIn(text);
  if (!notes.every((note) => isNote(note, puzzle.grid.length, puzzle.grid[0].length)))
    throw cutOff();
  return notes.length ? { ...puzzle, notes } : puzzle;
}

/**
 * @param {string} text
 * @returns {Promise<Puzzle>}
 */
async function puzzleIn(text) {
  const read = readTextForm(text);
  if (read) return read;
  // A complete grid of numbers and commas would have been read above, so this one was cut off.
  if (!text || (text.includes(",") && /^[\d,/#().]+(&[a-z]*)?$/.test(text))) throw cutOff();
  try {
    return (await call("api/parse", { text })).puzzles[0];
  } catch (error) {
    throw error instanceof Refusal ? cutOff() : error;
  }
}
