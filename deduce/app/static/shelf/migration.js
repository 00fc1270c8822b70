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

// A slot is emptied only once its copy is stored. The copy's id comes from the slot's text, so a
// second run, after an interruption or in another tab, finds the first one's copy.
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
      // A tab that still runs the old page may have saved there since.
      if (storage.read(slot) === text) storage.remove(slot);
    });
  });
}
