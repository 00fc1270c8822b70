// What is remembered about a game besides its moves: its clock, and where a trial began.
import * as shelf from "../shelf/shelf.js";
import * as storage from "../shelf/storage.js";
import { readValue, updateValue } from "./values.js";

/** @import { KeptGame } from "../shelf/kept-game.js" */
/** @typedef {{ seconds: number, trial: number | null }} Note */

const PREFIX = "hitori-deduce.note.";

/**
 * For games that are not shelved.
 * @type {WeakMap<KeptGame, Partial<Note>>}
 */
const passing = new WeakMap();

/** @type {(value: unknown) => number | null} */
const asCount = (value) =>
  typeof value === "number" && Number.isInteger(value) && value >= 0 ? value : null;

/** @type {(kept: KeptGame) => Note} */
export function noteOn(kept) {
  const { seconds, trial } = kept.id ? readValue(`note.${kept.id}`) : (passing.get(kept) ?? {});
  return { seconds: asCount(seconds) ?? 0, trial: asCount(trial) };
}

/** @type {(kept: KeptGame, fields: Partial<Note>) => void} */
export function updateNote(kept, fields) {
  if (kept.id) updateValue(`note.${kept.id}`, fields);
  else passing.set(kept, { ...noteOn(kept), ...fields });
}

export function dropNotesOfDeletedGames() {
  for (const key of storage.keys()) {
    if (key.startsWith(PREFIX) && !shelf.get(key.slice(PREFIX.length))) storage.remove(key);
  }
}
