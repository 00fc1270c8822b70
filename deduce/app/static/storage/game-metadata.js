// Stores a game's metadata apart from its moves: the timer's seconds, and where a trial began.
import * as shelf from "../shelf/shelf.js";
import * as storage from "./local-storage.js";
import { readValue, updateValue } from "./values.js";

/** @import { SavedGame } from "../shelf/saved-game.js" */
/** @typedef {{ seconds: number, trial: number | null }} GameMetadata */

const PREFIX = "hitori-deduce.note.";

/**
 * The metadata of games that are not on the shelf, such as drills. It is kept only in memory.
 * @type {WeakMap<SavedGame, Partial<GameMetadata>>}
 */
const unshelved = new WeakMap();

/** @type {(value: unknown) => number | null} */
const asCount = (value) =>
  typeof value === "number" && Number.isInteger(value) && value >= 0 ? value : null;

/** @type {(saved: SavedGame) => GameMetadata} */
export function metadataOf(saved) {
  const { seconds, trial } = saved.id
    ? readValue(`note.${saved.id}`)
    : (unshelved.get(saved) ?? {});
  return { seconds: asCount(seconds) ?? 0, trial: asCount(trial) };
}

/** @type {(saved: SavedGame, fields: Partial<GameMetadata>) => void} */
export function updateMetadata(saved, fields) {
  if (saved.id) updateValue(`note.${saved.id}`, fields);
  else unshelved.set(saved, { ...metadataOf(saved), ...fields });
}

export function dropMetadataOfDeletedGames() {
  for (const key of storage.keys()) {
    if (key.startsWith(PREFIX) && !shelf.get(key.slice(PREFIX.length))) storage.remove(key);
  }
}
