// The shelf: the saved games, each under its own key in localStorage. A game that cannot be stored
// waits in memory, where it can still be listed, played and exported.

import * as storage from "../storage/local-storage.js";
import { randomId } from "./ids.js";
import { hasMovesOf, readRecord, startingPositionKey } from "./record.js";
import { descendsFrom } from "./version-vector.js";

/** @import { Puzzle } from "../game.js" */
/** @import { GameRecord } from "./record.js" */
/**
 * @typedef {{ id: string, text: string, record: GameRecord | null }} Entry `record` is null if the
 *   text is unreadable.
 */

const PREFIX = "hitori-deduce.game.";
const LAST_USED = "hitori-deduce.last";

/** @type {Map<string, { text: string, release?: () => void }>} */
const waiting = new Map();

export const countWaiting = () => waiting.size;

/** @param {string} id */
export const isWaiting = (id) => waiting.has(id);

/**
 * @param {string} id
 * @returns {Entry | null}
 */
export function get(id) {
  const text = waiting.get(id)?.text ?? storage.read(PREFIX + id);
  return text === null ? null : { id, text, record: readRecord(text) };
}

export function list() {
  const stored = storage
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...waiting.keys()])]
    .flatMap((id) => get(id) ?? [])
    .sort(latestFirst);
}

/** @type {(one: Entry, other: Entry) => number} */
export function latestFirst(one, other) {
  /** @param {Entry} entry */
  const time = ({ record }) => (record ? Date.parse(record.played) : 0);
  return time(other) - time(one) || one.id.localeCompare(other.id);
}

/**
 * The id of the latest game that began as this puzzle.
 * @param {Puzzle} puzzle
 */
export function findByPuzzle(puzzle) {
  const start = startingPositionKey(puzzle);
  return list().find(({ record }) => record && startingPositionKey(record.puzzle) === start)?.id;
}

/** The id of the game for a new tab to show. */
export function lastUsed() {
  const noted = get(storage.read(LAST_USED) ?? "");
  return noted?.record ? noted.id : list().find(({ record }) => record)?.id;
}

/** @param {string} id */
export function markLastUsed(id) {
  storage.write(LAST_USED, id);
}

/**
 * Shelves a game beside all the others, and gives its id.
 * @param {GameRecord} record
 */
export function add(record) {
  const id = randomId();
  write(id, JSON.stringify(record));
  return id;
}

/**
 * Saves a version of a game, but never over moves that the version has not seen. Returns the id and
 * record to play on with: this version, a later one from another tab, or this version under a new
 * id if the two have diverged.
 * @param {string} id
 * @param {GameRecord} record
 */
export function save(id, record) {
  const text = storage.read(PREFIX + id);
  const stored = readRecord(text);
  if (text === null || (stored && descendsFrom(record, stored) && !descendsFrom(stored, record))) {
    write(id, JSON.stringify(record));
    return { id, record };
  }
  stopWaiting(id);
  if (stored && (descendsFrom(stored, record) || hasMovesOf(stored, record)))
    return { id, record: stored };
  return { id: add(record), record };
}

/**
 * Shelves a text, readable or not, unless the id is taken.
 * @param {string} id
 * @param {string} text
 * @param {() => void} [release] Called once the text is stored or deleted, so that the caller can
 *   remove its own copy.
 */
export function putIfAbsent(id, text, release) {
  if (storage.read(PREFIX + id) !== null) return release?.();
  const earlier = waiting.get(id);
  const releaseBoth = () => {
    earlier?.release?.();
    release?.();
  };
  waiting.set(id, { text: earlier?.text ?? text, release: releaseBoth });
  write(id, earlier?.text ?? text);
}

/** @param {string} id */
export function remove(id) {
  stopWaiting(id);
  storage.remove(PREFIX + id);
}

/** Tries again to store the games that wait in memory, and stops at the first that fails. */
export function retry() {
  for (const [id, { text }] of [...waiting]) {
    const record = readRecord(text);
    if (record) save(id, record);
    else write(id, text);
    if (waiting.has(id)) return;
  }
}

/**
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (storage.write(PREFIX + id, text)) stopWaiting(id);
  else waiting.set(id, { ...waiting.get(id), text });
}

/** @param {string} id */
function stopWaiting(id) {
  waiting.get(id)?.release?.();
  waiting.delete(id);
}
