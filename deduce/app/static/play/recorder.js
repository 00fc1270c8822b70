// Adds each change of the board to the game's log, with when it was made and who thought of it.
import { OPEN, SHADED } from "../game.js";
import { changesSince, storedLog } from "../review/log.js";
import { twinGroups } from "../rules.js";
import { metadataOf, updateMetadata } from "../storage/game-metadata.js";

/** @import { Hint } from "../api.js" */
/** @import { Marking, Place } from "../game.js" */
/** @import { LogEntry } from "../review/log.js" */
/** @import { GameRecord } from "../shelf/record.js" */
/** @import { SavedGame } from "../shelf/saved-game.js" */

// A log stops here, so that a review stays within the engine's limit and the server's largest body.
const MOST_MARKS = 20_000;

export class Recorder {
  /** Seconds of play that are not stored yet. */
  #seconds = 0;
  /** @type {Set<number>} The squares whose marks the coach has given away. */
  #told = new Set();
  /** @type {Set<number>} Where a hint said to look, until the player next marks a square. */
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

  /** @param {Hint} hint */
  hear({ steps, mistakes, look_at, evidence }) {
    const told = [...mistakes, ...steps.flatMap((step) => [...step.shade, ...step.circle])];
    this.tell(told);
    this.pointAt(told.length ? [] : [...look_at, ...evidence]);
  }

  /** @param {(Place | Marking)[]} places */
  tell(places) {
    for (const place of places) this.#told.add(this.#squareOf(place));
  }

  /** @param {(Place | Marking)[]} places */
  pointAt(places) {
    this.#pointedAt = new Set(places.map(this.#squareOf));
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

  /** @param {Place | Marking} place */
  #squareOf = ([row, column]) => this.#saved.game.square([row, column]);

  /** @param {Marking[]} markings */
  #wasHelped(markings) {
    const { game } = this.#saved;
    const changed = markings.map(this.#squareOf);
    const marked = changed.filter((square) => game.marks[square] !== OPEN);
    if (!marked.length) return changed.every((square) => this.#told.has(square));
    // A player who never circles acts on a hint about a circle by shading its twin.
    const shades = new Set(marked.filter((square) => game.marks[square] === SHADED));
    const openTwins = twinGroups(game)
      .filter(({ squares }) => squares.some((square) => shades.has(square)))
      .flatMap(({ squares }) => squares.filter((square) => game.marks[square] === OPEN));
    const concerned = [...marked, ...openTwins];
    const followsAHint = concerned.some((square) => this.#pointedAt.has(square));
    // The hint is spent, but for further taps on the same square.
    this.#pointedAt = new Set(followsAHint ? marked : []);
    return followsAHint || concerned.some((square) => this.#told.has(square));
  }
}
