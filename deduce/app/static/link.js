// A shared link. After "#p=" comes a position in the text form, and then any fields, such as notes.
import { call, Refusal } from "./api.js";
import { Game, isMarking } from "./game.js";
import { isNote } from "./notes.js";
import { readTextForm } from "./text-form.js";
import { t } from "./words.js";

/** @import { Marking, Puzzle } from "./game.js" */

const PREFIX = "#p=";
const FIELD = /&(notes|trial|title)=/;
// The length of all that follows. Without it, a link that is cut short may read as another grid.
const LENGTH = /^(\d+)~/;

/**
 * @param {Game} game
 * @param {number | null} trialStart How many moves came before a trial, if one is under way.
 */
export function linkTo(game, trialStart) {
  const firm = new Game(game.puzzle, game.moves, trialStart ?? game.made);
  const trial = game.marks.flatMap((mark, square) =>
    mark === firm.marks[square] ? [] : [[...game.place(square), mark]],
  );
  const fields = Object.entries({ notes: firm.openNotes, trial })
    .filter(([, list]) => list.length)
    .map(([name, list]) => `&${name}=${btoa(JSON.stringify(list))}`);
  const text = firm.text() + fields.join("");
  const escaped = text.replaceAll("#", "%23").replaceAll("(", "%28").replaceAll(")", "%29");
  return `${location.origin}${location.pathname}${PREFIX}${text.length}~${escaped}`;
}

export const addressIsLink = () => location.hash.startsWith(PREFIX);

const cutOff = () => new Error(t("That link is damaged or cut off. Ask for it to be sent again."));

/** @returns {Promise<{ puzzle: Puzzle, trial: Marking[] }>} */
export async function linkedPuzzle() {
  const { text, notes, trial, title } = partsOfTheLink();
  const puzzle = await puzzleIn(text);
  const [rows, columns] = [puzzle.grid.length, puzzle.grid[0].length];
  const isSound =
    notes.every((note) => isNote(note, rows, columns)) &&
    trial.every((marking) => isMarking(marking, rows, columns));
  if (!isSound) throw cutOff();
  return { puzzle: { ...puzzle, ...(notes.length && { notes }), ...(title && { title }) }, trial };
}

function partsOfTheLink() {
  try {
    const whole = decodeURIComponent(location.hash.slice(PREFIX.length));
    const [stated = "", length = whole.length] = LENGTH.exec(whole) ?? [];
    // Whatever comes after the stated length was added on the way, as a full stop may be.
    const content = whole.slice(stated.length, stated.length + Number(length));
    if (content.length < Number(length)) throw cutOff();
    const [text, ...rest] = content.split(FIELD);
    /** @param {string} name */
    const field = (name) => rest.find((_, at) => at % 2 && rest[at - 1] === name);
    /** @type {(name: string) => any[]} */
    const list = (name) => [...JSON.parse(atob(field(name) ?? btoa("[]")))];
    return { text, notes: list("notes"), trial: list("trial"), title: field("title") };
  } catch {
    throw cutOff();
  }
}

/**
 * @param {string} text
 * @returns {Promise<Puzzle>}
 */
async function puzzleIn(text) {
  const read = readTextForm(text);
  if (read) return read;
  // A complete grid of numbers and commas would have been read above, so this one was cut off.
  if (!text || (text.includes(",") && /^[\d,/#().]+(&[a-z]*)?$/.test(text))) throw cutOff();
  try {
    return (await call("api/parse", { text })).puzzles[0];
  } catch (error) {
    throw error instanceof Refusal ? cutOff() : error;
  }
}
