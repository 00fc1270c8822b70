// Adds each change of the board to the game's log, with when it was made and who thought of it.
import { OPEN } from "../game.js";
import { changesSince, storedLog } from "../review/log.js";
import { metadataOf, updateMetadata } from "../storage/game-metadata.js";

/** @import { Marking, Place } from "../game.js" */
/** @import { LogEntry } from "../review/log.js" */
/** @import { GameRecord } from "../shelf/record.js" */
/** @import { SavedGame } from "../shelf/saved-game.js" */

// A log stops here, so that a review stays within the engine's limit and the server's largest body.
const MOST_MARKS = 20_000;

/** @param {Place | Marking} place */
const keyOf = ([row, column]) => `${row},${column}`;

export class Recorder {
  /** Seconds of play that are not stored yet. */
  #seconds = 0;
  /** @type {Set<string>} The squares whose marks the coach has given away. */
  #told = new Set();
  /** @type {Set<string>} Where a hint said to look, until the player marks somewhere else. */
  #pointedAt = new Set();
  #saved;

  /**
   * @param {SavedGame} saved
   * @param {Recorder | null} earlier That of the same game, if it has only been opened again.
   */
  constructor(saved, earlier) {
    this.#saved = saved;
    if (earlier) [this.#told, this.#pointedAt] = [earlier.#told, earlier.#pointedAt];
  }

  tick() {
    this.#seconds += 1;
  }

  /** @param {(Place | Marking)[]} places */
  tell(places) {
    for (const place of places) this.#told.add(keyOf(place));
  }

  /** @param {(Place | Marking)[]} places */
  pointAt(places) {
    this.#pointedAt = new Set(places.map(keyOf));
  }

  /** Stores the time since the last entry, for when the player comes back to the game. */
  putAside() {
    const { log, thinking } = metadataOf(this.#saved);
    if (!log.length || !this.#seconds) return;
    updateMetadata(this.#saved, { thinking: thinking + this.#seconds });
    this.#seconds = 0;
  }

  /** @param {GameRecord} before The game as it was before the change. */
  record(before) {
    const saved = this.#saved;
    if (saved.game.puzzle.drill) return;
    const log = storedLog(saved, before);
    const markings = changesSince(saved.game, log);
    const size = log.reduce((sum, [earlier]) => sum + (earlier.length || 1), markings.length);
    if (!markings.length || size > MOST_MARKS) return;
    const { thinking, trial } = metadataOf(saved);
    const latest = log.findLast(([, seconds]) => seconds !== null)?.[1] ?? 0;
    const origin = this.#wasHelped(markings) ? "hint" : "player";
    /** @type {LogEntry} */
    const entry = [markings, latest + thinking + this.#seconds, trial === null ? origin : "trial"];
    updateMetadata(saved, { log: [...log, entry], thinking: 0 });
    this.#seconds = 0;
  }

  /** @param {Marking[]} markings */
  #wasHelped(markings) {
    const marked = markings.filter(([, , mark]) => mark !== OPEN).map(keyOf);
    if (!marked.length) return markings.every((marking) => this.#told.has(keyOf(marking)));
    if (marked.some((key) => this.#pointedAt.has(key))) return true;
    this.#pointedAt.clear();
    return marked.some((key) => this.#told.has(key));
  }
}
