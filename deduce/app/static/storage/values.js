// Reads and writes small JSON objects in localStorage, each under its own key and with a format
// version. docs/page.md lists them.
import * as storage from "./local-storage.js";

const FORMAT = 1;
const PREFIX = "hitori-deduce.";

/**
 * Values that could not be stored, by name. They last as long as the tab.
 * @type {Map<string, Record<string, unknown>>}
 */
const unsaved = new Map();

/** @param {string} name */
function stored(name) {
  try {
    return JSON.parse(storage.read(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Returns the stored object, or {} if it is missing, damaged or of a later format.
 * @param {string} name
 * @returns {Record<string, unknown>}
 */
export function readValue(name) {
  const data = stored(name);
  return unsaved.get(name) ?? (data?.format === FORMAT ? data : {});
}

/**
 * Changes some fields and keeps the rest. A later format is never written over.
 * @param {string} name
 * @param {Record<string, unknown>} fields
 */
export function updateValue(name, fields) {
  const value = { format: FORMAT, ...readValue(name), ...fields };
  const later = stored(name)?.format > FORMAT;
  if (!later && storage.write(PREFIX + name, JSON.stringify(value))) unsaved.delete(name);
  else unsaved.set(name, value);
}

/** Tries again to store the values that could not be stored. */
export function retryValues() {
  for (const name of [...unsaved.keys()]) updateValue(name, {});
}
