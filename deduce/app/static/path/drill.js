// Drills: positions in which one technique gives the next move.
import { call } from "../api.js";
import { OPEN } from "../game.js";
import { knownSolution, wrongSquares } from "../play/solution.js";
import { t } from "../words.js";
import { lessons } from "./lessons.js";

/** @import { Drill, Game } from "../game.js" */

/**
 * @param {string} technique
 * @param {AbortSignal} signal
 */
export async function makeDrill(technique, signal) {
  const puzzle = await call("page/drill", { technique, seed: Date.now() }, signal);
  const title = (await lessons()).get(technique)?.title ?? technique;
  return { ...puzzle, title: t("Drill: {technique}", { technique: title }) };
}

/** @type {(game: Game, drill: Drill) => "waiting" | "wrong" | "other" | "done"} */
export function drillState(game, { goal }) {
  const [start, solution] = [game.marksAfter(0), knownSolution(game)];
  const made = [...start.keys()].filter(
    (square) => start[square] === OPEN && game.marks[square] !== OPEN,
  );
  if (solution && wrongSquares(game, solution).length) return "wrong";
  if (!made.length) return "waiting";
  return !goal || goal.some((place) => made.includes(game.square(place))) ? "done" : "other";
}
