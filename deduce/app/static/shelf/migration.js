// Moves the saves of format 1 onto the shelf.

import * as storage from "../storage/local-storage.js";
import { idFromText } from "./ids.js";
import { readRecord } from "./record.js";
import * as shelf from "./shelf.js";

const SLOTS_LATEST_FIRST = [
  "hitori-deduce.game",
  "hitori-deduce.previous",
  "hitori-deduce.unreadable",
];

// An old key is removed only once its copy is stored. The copy's id is a hash of the old text, so
// a second run, after an interruption or in another tab, finds the copy that the first run made.
export function migrate() {
  const now = Date.now();
  SLOTS_LATEST_FIRST.forEach((slot, age) => {
    const text = storage.read(slot);
    if (!text) return;
    const record = readRecord(text);
    const copy = record
      ? JSON.stringify({ ...record, played: new Date(now - age).toISOString() })
      : text;
    shelf.putIfAbsent(idFromText(text), copy, () => {
      // A tab that still runs the old page may have written to the old key meanwhile.
      if (storage.read(slot) === text) storage.remove(slot);
    });
  });
}
