// Exports and imports the shelf as a file, in the format that docs/page.md describes.
import { element } from "../dom.js";
import { logOf } from "../review/log.js";
import { readValue, updateValue } from "../storage/values.js";
import { joined, t, tn } from "../words.js";
import { idFromText } from "./ids.js";
import { hasMovesOf, readRecord, startingPositionKey } from "./record.js";
import { SavedGame } from "./saved-game.js";
import * as shelf from "./shelf.js";
import { withLocalEdit } from "./version-vector.js";

/** @import { GameRecord } from "./record.js" */

const KIND = "hitori-deduce.shelf";
const FORMAT = 3;
const FIRST_FORMAT = 2;
const VALUES = ["progress", "settings", "draft"];
// The largest file to import: several times what a browser's localStorage can hold.
const LARGEST_FILE_MB = 20;

export function exportShelf() {
  const entries = shelf.list();
  const games = entries.flatMap(({ id, record }) => {
    if (!record) return [];
    const metadata = readValue(`note.${id}`);
    // The log goes out as the page would review it, so that `deduce review` agrees.
    const log = metadata.log ? { log: logOf(new SavedGame(id, record)) } : {};
    return { ...record, ...(metadata.format ? { metadata: { ...metadata, ...log } } : {}) };
  });
  const values = Object.fromEntries(VALUES.map((name) => [name, readValue(name)]));
  const unreadable = entries.filter(({ record }) => !record).map(({ text }) => text);
  const content = JSON.stringify({ kind: KIND, format: FORMAT, games, unreadable, values });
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
  const { games, unreadable, values } = await contentOf(file);
  addMissingValues(values);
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
 * @returns {Promise<{ games: unknown[], unreadable: string[], values: unknown }>}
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
  const { kind, format, games, unreadable = [], values } = parsed(text) ?? {};
  if (kind !== KIND && !text.includes(KIND)) {
    throw new Error(t("That file is not an exported shelf. To open a file of puzzles, press New."));
  }
  if (Number.isInteger(format) && format > FORMAT)
    throw new Error(t("That shelf is from a later version of this page."));
  const allText = Array.isArray(unreadable) && unreadable.every((item) => typeof item === "string");
  if (![FIRST_FORMAT, FORMAT].includes(format) || !Array.isArray(games) || !allText) {
    throw new Error(t("That shelf file is damaged or cut off."));
  }
  return { games, unreadable, values };
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @type {(value: unknown) => Record<string, unknown>} The fields of a stored value, if it is one. */
const fieldsOf = (value) => (Object(value).format === 1 ? Object(value) : {});

/**
 * Shelves each game whose moves the shelf does not already have. Returns how many were added.
 * @param {(GameRecord & { metadata?: unknown })[]} games
 */
function addMissingGames(games) {
  const shelved = shelf
    .list()
    .flatMap(({ id, record }) =>
      record ? { id, record, start: startingPositionKey(record.puzzle) } : [],
    );
  let added = 0;
  for (const { metadata, ...record } of games) {
    const start = startingPositionKey(record.puzzle);
    const alike = shelved.filter((own) => own.start === start);
    if (alike.some((own) => hasMovesOf(own.record, record))) continue;
    // A game that was only opened, as the first level is on a first visit, gives up its place.
    const unplayed = alike.find((own) => !own.record.moves.length);
    if (unplayed) unplayed.record = { ...record, edits: withLocalEdit(unplayed.record.edits) };
    const id = unplayed ? shelf.save(unplayed.id, unplayed.record).id : shelf.add(record);
    if (metadata) updateValue(`note.${id}`, fieldsOf(metadata));
    added += 1;
  }
  return added;
}

/** @param {unknown} values Adds the file's ticks, and any setting or draft that is not set here. */
function addMissingValues(values) {
  for (const name of VALUES) {
    const [theirs, own] = [fieldsOf(Object(values)[name]), readValue(name)];
    const missing = Object.entries(theirs).filter(([field]) => (own[field] ?? null) === null);
    if (missing.length) updateValue(name, Object.fromEntries(missing));
    if (Array.isArray(theirs.done) && Array.isArray(own.done))
      updateValue(name, { done: [...new Set([...own.done, ...theirs.done])] });
  }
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
