// Reads puzzles from text or a file, and puts the reader's doubts in the page's own words.
import { call, Refusal } from "../api.js";
import { messageOf, t } from "../words.js";

/** @import { Puzzle } from "../game.js" */
/** @typedef {{ puzzles: Puzzle[], problems: string[], layouts: [name: string, label: string][] }} Reading */

const LARGEST_FILE = 750_000;
// The reader ends a doubt with advice for the command line, for which the page has buttons.
const ADVICE = /[.,;]? (?:or )?give --layout .*$/i;

/** @param {File} file */
async function contentOf(file) {
  if (file.size > LARGEST_FILE) throw new Error(t("That file is too large for this page."));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/** @type {(doubt: string) => Reading["layouts"]} */
function layoutsFor(doubt) {
  const aboutZero = doubt.includes("0 could be a number");
  return Object.entries({
    bare: t("Read it just as it is"),
    headed: aboutZero ? t("Read 0 as a number") : t("Leave out the size or headings"),
    joined: t("Join the parts into one grid"),
    lines: t("Read each line on its own"),
  }).filter(([name]) => doubt.includes(`--layout ${name}`));
}

/** @param {string} message */
function inPageWords(message) {
  if (message.startsWith("no puzzle found"))
    return t("There is no puzzle in that. Give rows of numbers, a puzz.link address or a game ID.");
  if (message.includes("pip install"))
    return t("This page cannot open that kind of file. Copy the grid, and paste it here.");
  return messageOf(message.replace(ADVICE, ""));
}

/**
 * @param {string | File} source
 * @param {string} layout
 * @param {AbortSignal} signal
 * @returns {Promise<Reading>}
 */
export async function read(source, layout, signal) {
  const content = typeof source === "string" ? { text: source } : await contentOf(source);
  const { puzzles, errors, needs_layout } = await call(
    "api/parse",
    { ...content, layout },
    signal,
  ).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return { puzzles: [], errors: [error.message], needs_layout: error.needsLayout };
  });
  return {
    puzzles,
    problems: errors.map(inPageWords),
    layouts: needs_layout ? layoutsFor(errors.join(" ")) : [],
  };
}
