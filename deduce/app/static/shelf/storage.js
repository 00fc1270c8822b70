// The browser's localStorage, which may be full or turned off. Nothing here throws.

/**
 * Why the last write that failed did so.
 * @type {"full" | "off"}
 */
export let trouble = "off";

/** @param {string} key */
export function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function keys() {
  try {
    return Object.keys(localStorage);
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
    localStorage.setItem(key, text);
    return true;
  } catch (error) {
    trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "off";
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage is off, so there is nothing to remove.
  }
}
