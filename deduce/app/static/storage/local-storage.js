// The browser's localStorage, which may be full or turned off. Nothing here throws.
import { embedded } from "../embed.js";

/** Returns localStorage. Throws in an embedded puzzle, which must neither read nor write it. */
function store() {
  if (embedded) throw new Error("Storage is not for embedded puzzles.");
  return localStorage;
}

/**
 * The reason for the most recent failed write.
 * @type {"full" | "off"}
 */
export let trouble = "off";

/** @param {string} key */
export function read(key) {
  try {
    return store().getItem(key);
  } catch {
    return null;
  }
}

export function keys() {
  try {
    return Object.keys(store());
  } catch {
    return [];
  }
}

/**
 * Stores the text, and returns whether that worked. After a failure the key keeps its old value.
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  try {
    store().setItem(key, text);
    return true;
  } catch (error) {
    trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "off";
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  try {
    store().removeItem(key);
  } catch {
    // Storage is off, so there is nothing to remove.
  }
}
