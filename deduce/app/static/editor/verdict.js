// Asks the engine to check or finish the editor's grid, and turns its answer into a message and
// squares to highlight.
import { call } from "../api.js";
import { joined, t } from "../words.js";

/** @import { Repair } from "../api.js" */
/** @import { Game, Puzzle } from "../game.js" */

/**
 * @typedef {object} Finding
 * @property {string} text
 * @property {boolean} [good]
 * @property {number[]} [framed]
 * @property {number[]} [highlighted]
 * @property {Repair[]} [repairs]
 */

// A check waits this long, so that typing over a full grid does not start one at every key.
const PAUSE_MS = 150;

/**
 * What to say first of a doubtful picture. Its other grids were offered before the editor opened.
 * @param {Puzzle} puzzle
 */
export const warningAbout = ({ doubts = [], unsure = [] }) =>
  joined(
    doubts.includes("cut-off") ? t("The grid seems cut off. Use a picture of all of it.") : "",
    doubts.includes("unreadable") && unsure.length
      ? t("So much was hard to read that any square may be wrong.")
      : "",
  );

/** @type {(game: Game, signal: AbortSignal) => Promise<Finding>} */
export async function checkGrid(game, signal) {
  await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  signal.throwIfAborted();
  const verdict = await call("api/check", { ...game.position(), repair: true }, signal);
  const { status, message, repairs, conflict, undecided, stopped } = verdict;
  if (status === "solved") return { text: t("This puzzle has exactly one solution."), good: true };
  if (status === "gave-up")
    return { text: t("The coach could not tell how many solutions this has.") };
  const shaded = new Set(verdict.solutions[0]?.map(game.square));
  if (shaded.size && !game.hiddenShades().every((square) => shaded.has(square))) {
    const hidden = { ...game.position(), shaded: game.hiddenShades().map(game.place), circled: [] };
    const { mistakes } = await call("api/hint", hidden, signal);
    return { text: message, framed: mistakes.map(game.square) };
  }
  if (repairs.length) {
    const [framed, ...others] = repairs.map(({ changes }) =>
      changes.map(({ square }) => game.square(square)),
    );
    const highlighted = [...new Set(others.flat())].filter((square) => !framed.includes(square));
    return { text: message, framed, highlighted, repairs };
  }
  return status === "no-solution"
    ? {
        text: stopped ? message : t("This has no solution. Check the highlighted numbers."),
        highlighted: conflict.map(game.square),
      }
    : {
        text: stopped
          ? message
          : t("This has several solutions. They differ on the highlighted squares."),
        highlighted: undecided.map(game.square),
      };
}

/**
 * Fills a draft's blanks, or says why not.
 * @param {Game} game
 * @param {{ level: string | null, symmetry: boolean }} options
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle | Finding>}
 */
export async function fillBlanks(game, options, signal) {
  const body = { draft: game.position(), ...options, seed: Date.now() };
  const { puzzles, conflict } = await call("api/generate", body, signal);
  if (puzzles.length) return puzzles[0];
  return conflict.length
    ? {
        text: t(
          "The framed squares rule out every puzzle with one solution. Change or clear one of them.",
        ),
        framed: conflict.map(game.square),
      }
    : { text: t("No way to fill the blanks turned up. Try another level, or clear some squares.") };
}
