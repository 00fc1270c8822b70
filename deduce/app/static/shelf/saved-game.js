// A game being played, with its record on the shelf. Saves moves, and takes in other tabs' changes.
import { Game } from "../game.js";
import { readRecord } from "./record.js";
import * as shelf from "./shelf.js";
import { descendsFrom, withLocalEdit } from "./version-vector.js";

/** @import { GameRecord } from "./record.js" */
/** @typedef {"followed" | "diverged" | "deleted" | "restored" | null} SyncChange */

/**
 * What a history entry needs to find a game again.
 * @typedef {object} Bookmark
 * @property {string | null} id
 * @property {string} [spare] The record itself, if storage does not have it.
 * @property {Record<string, unknown>} [metadata] That of a game which is never shelved.
 */

export class SavedGame {
  /** @type {Record<string, unknown>} Only for a game that is never shelved. */
  metadata = {};
  #deleted = false;

  /**
   * @param {string | null} id Null for a drill or an embedded puzzle, which is never shelved.
   * @param {GameRecord} record
   */
  constructor(id, record) {
    this.id = id;
    this.record = record;
    this.game = new Game(record.puzzle, record.moves, record.made);
  }

  /** @param {string | null | undefined} id */
  static fromShelf(id) {
    const record = id && shelf.get(id)?.record;
    return record ? new SavedGame(id, record) : null;
  }

  /** @param {Bookmark | null} bookmark */
  static fromBookmark(bookmark) {
    if (!bookmark) return null;
    const shelved = SavedGame.fromShelf(bookmark.id);
    const spare = readRecord(bookmark.spare ?? null);
    if (!spare || (shelved && descendsFrom(shelved.record, spare))) return shelved;
    if (bookmark.id === null)
      return Object.assign(new SavedGame(null, spare), { metadata: bookmark.metadata ?? {} });
    const { id, record } = shelf.save(bookmark.id, spare);
    return new SavedGame(id, record);
  }

  /** @returns {Bookmark} */
  bookmark() {
    const { id, record, metadata } = this;
    const isStored = id !== null && !shelf.isWaiting(id);
    return isStored ? { id } : { id, spare: JSON.stringify(record), metadata };
  }

  /**
   * Saves the game, if it has changed.
   * @returns {SyncChange}
   */
  save() {
    const { moves, made } = this.game;
    const changed = moves !== this.record.moves || made !== this.record.made;
    if (changed) {
      const edits = withLocalEdit(this.record.edits);
      this.record = { ...this.record, moves, made, played: new Date().toISOString(), edits };
      this.#deleted = false;
    }
    const change = changed ? this.#reconcile() : this.syncWithShelf();
    if (this.id !== null) shelf.markLastUsed(this.id);
    return change;
  }

  /**
   * Brings the game up to date with its record on the shelf, and returns what had changed there.
   * @returns {SyncChange}
   */
  syncWithShelf() {
    if (this.id === null) return null;
    const wasDeleted = this.#deleted;
    this.#deleted = !shelf.get(this.id);
    if (this.#deleted) return wasDeleted ? null : "deleted";
    return this.#reconcile() ?? (wasDeleted ? "restored" : null);
  }

  /** @returns {SyncChange} */
  #reconcile() {
    if (this.id === null) return null;
    const { id, record } = shelf.save(this.id, this.record);
    if (id !== this.id) {
      this.id = id;
      return "diverged";
    }
    if (descendsFrom(record, this.record) && descendsFrom(this.record, record)) return null;
    this.record = record;
    this.game.moves = record.moves;
    this.game.goTo(record.made);
    return "followed";
  }
}
