// Sends pasted text or a chosen file to the engine, which reads the puzzles in it.
import { call } from "../api.js";
import { t } from "../words.js";

/** @import { Puzzle } from "../game.js" */
/** @typedef {{ puzzles: Puzzle[], problems: string[], layouts: [name: string, label: string][] }} ReadResult */

const LARGEST_FILE = 750_000;

/** @param {File} file */
async function contentOf(file) {
  if (file.size > LARGEST_FILE) throw new Error(t("That file is too large for this page."));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/**
 * @param {string | File} source
 * @param {string} layout
 * @param {AbortSignal} signal
 * @returns {Promise<ReadResult>}
 */
export async function readPuzzles(source, layout, signal) {
  const content = typeof source === "string" ? { text: source } : await contentOf(source);
  return call("page/read", { ...content, layout }, signal);
}
