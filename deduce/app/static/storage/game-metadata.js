// Stores a game's metadata apart from its moves. That of a drill is kept in its history entry.
import * as shelf from "../shelf/shelf.js";
import * as storage from "./local-storage.js";
import { readValue, updateValue } from "./values.js";

/** @import { SavedGame } from "../shelf/saved-game.js" */

/**
 * @typedef {object} GameMetadata
 * @property {number} seconds
 * @property {number | null} trial How many moves came before the trial.
 * @property {boolean} helped Whether the coach has revealed a move.
 * @property {string} walked The position that a walkthrough last started from, in the text form.
 * @property {number} slide Where the player left that walkthrough.
 * @property {unknown[]} log As it is stored. review/log.js checks it.
 * @property {number} thinking The seconds of play since the log's last entry.
 * @property {unknown} tally As it is stored. review/fetch-review.js checks it.
 * @property {Record<string, { at: string, found: boolean }>} tried The moments that were tried again.
 */

const PREFIX = "hitori-deduce.note.";

/** @type {(value: unknown) => number | null} */
const asCount = (value) =>
  typeof value === "number" && Number.isInteger(value) && value >= 0 ? value : null;

/** @type {(saved: SavedGame) => GameMetadata} */
export function metadataOf(saved) {
  const stored = saved.id ? readValue(`note.${saved.id}`) : saved.metadata;
  return {
    seconds: asCount(stored.seconds) ?? 0,
    trial: asCount(stored.trial),
    helped: stored.helped === true,
    walked: String(stored.walked ?? ""),
    slide: asCount(stored.slide) ?? 0,
    log: Array.isArray(stored.log) ? stored.log : [],
    thinking: asCount(stored.thinking) ?? 0,
    tally: stored.tally,
    tried: Object(stored.tried),
  };
}

/** @type {(saved: SavedGame, fields: Partial<GameMetadata>) => void} */
export function updateMetadata(saved, fields) {
  if (saved.id) updateValue(`note.${saved.id}`, fields);
  else saved.metadata = { ...saved.metadata, ...fields };
}

export function dropMetadataOfDeletedGames() {
  for (const key of storage.keys()) {
    if (key.startsWith(PREFIX) && !shelf.get(key.slice(PREFIX.length))) storage.remove(key);
  }
}
