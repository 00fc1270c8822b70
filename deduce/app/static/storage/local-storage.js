// The browser's localStorage, which may be full or turned off. Nothing here throws.
import { embedded } from "../embed.js";

/** An embedded puzzle neither reads nor writes it. */
function store() {
  if (embedded) throw new Error("Storage is not for embedded puzzles.");
  return localStorage;
}

/**
 * Why the last write that failed did so.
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
 * Says whether it worked. If not, the key holds what it held.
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
