// Exports and imports the shelf as a file, in the format that docs/page.md describes.
import { element } from "../dom.js";
import { joined, t, tn } from "../words.js";
import { idFromText } from "./ids.js";
import { hasMovesOf, readRecord, startingPositionKey } from "./record.js";
import * as shelf from "./shelf.js";

/** @import { GameRecord } from "./record.js" */

const KIND = "hitori-deduce.shelf";
const FORMAT = 3;
const FIRST_FORMAT = 2;
// The largest file to import: several times what a browser's localStorage can hold.
const LARGEST_FILE_MB = 20;

export function exportShelf() {
  const entries = shelf.list();
  const games = entries.flatMap(({ record }) => record ?? []);
  const unreadable = entries.filter(({ record }) => !record).map(({ text }) => text);
  const content = JSON.stringify({ kind: KIND, format: FORMAT, games, unreadable });
  const href = URL.createObjectURL(new Blob([content, "\n"], { type: "application/json" }));
  const download = `hitori-shelf-${new Date().toISOString().slice(0, 10)}.json`;
  element("a", { href, download }).click();
  // Free the URL much later: no event marks the end of a download, and Safari asks the player
  // first.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
  return tn(
    entries.length,
    "Exported {count} game as {file}.",
    "Exported {count} games as {file}.",
    { file: download },
  );
}

/**
 * Adds the file's games that the shelf lacks, and returns a summary. Throws if the file is
 * unusable.
 * @param {File} file
 */
export async function importShelf(file) {
  const { games, unreadable } = await contentOf(file);
  const records = games.flatMap((game) => readRecord(JSON.stringify(game)) ?? []);
  const added = addMissingGames(records) + addMissingTexts(unreadable);
  const known = records.length + unreadable.length - added;
  const damaged = games.length - records.length;
  return joined(
    tn(added, "Added {count} game.", "Added {count} games."),
    // Translators: Of the games in the file that was imported.
    known ? tn(known, "You already had {count}.", "You already had {count}.") : "",
    damaged ? tn(damaged, "Left out {count} damaged game.", "Left out {count} damaged games.") : "",
  );
}

/**
 * @param {File} file
 * @returns {Promise<{ games: unknown[], unreadable: string[] }>}
 */
async function contentOf(file) {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new Error(
      t("That file is over {size} MB, which is too large to be a shelf.", {
        size: LARGEST_FILE_MB,
      }),
    );
  }
  const text = await file.text();
  const { kind, format, games, unreadable = [] } = parsed(text) ?? {};
  if (kind !== KIND && !text.includes(KIND)) {
    throw new Error(t("That file is not an exported shelf. To open a file of puzzles, press New."));
  }
  if (Number.isInteger(format) && format > FORMAT)
    throw new Error(t("That shelf is from a later version of this page."));
  const allText = Array.isArray(unreadable) && unreadable.every((item) => typeof item === "string");
  if (![FIRST_FORMAT, FORMAT].includes(format) || !Array.isArray(games) || !allText) {
    throw new Error(t("That shelf file is damaged or cut off."));
  }
  return { games, unreadable };
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * Shelves each game whose moves the shelf does not already have. Returns how many were added.
 * @param {GameRecord[]} records
 */
function addMissingGames(records) {
  /** @type {Map<string, GameRecord[]>} */
  const shelvedByStart = new Map();
  for (const { record } of shelf.list()) {
    if (!record) continue;
    const start = startingPositionKey(record.puzzle);
    shelvedByStart.set(start, [...(shelvedByStart.get(start) ?? []), record]);
  }
  const missing = records.filter(
    (record) =>
      !shelvedByStart
        .get(startingPositionKey(record.puzzle))
        ?.some((own) => hasMovesOf(own, record)),
  );
  for (const record of missing) shelf.add(record);
  return missing.length;
}

/**
 * Shelves each unreadable save that the shelf does not already have. Returns how many were added.
 * @param {string[]} texts
 */
function addMissingTexts(texts) {
  const shelved = new Set(shelf.list().map(({ text }) => text));
  const missing = texts.filter((text) => !shelved.has(text));
  for (const text of missing) shelf.putIfAbsent(idFromText(text), text);
  return missing.length;
}
