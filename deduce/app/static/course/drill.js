// Drills: positions in which one technique gives the next move.
import { call } from "../api.js";
import { Game, OPEN } from "../game.js";
import { knownSolution, wrongSquares } from "../play/solution.js";
import { settings } from "../storage/settings.js";
import { drillTitle } from "../titles.js";
import { cachedLesson, lessons } from "./lesson-cache.js";

/** @import { Drill } from "../game.js" */
/** @import { PlayScreen } from "../play/play-screen.js" */

/**
 * @param {string} technique
 * @param {AbortSignal} signal
 */
export async function makeDrill(technique, signal) {
  const puzzle = await call("page/drill", { technique, seed: Date.now() }, signal);
  const title = (await lessons()).get(technique)?.variation.title ?? technique;
  return { ...puzzle, title: drillTitle(title) };
}

/**
 * Returns the rule of a drill's technique in the current language, if the lessons have loaded.
 * Otherwise returns the drill's own copy, which is in the language that it was made in.
 * @param {Drill} drill
 */
export const ruleOf = ({ technique, rule }) => cachedLesson(technique)?.variation.rule ?? rule;

/**
 * Fetches the lessons and redraws whenever the drill on the screen was made in another language.
 * @param {PlayScreen} screen
 */
export function keepDrillsTranslated(screen) {
  screen.addEventListener("updated", async () => {
    const drill = screen.saved?.game.puzzle.drill;
    if (!drill || cachedLesson(drill.technique)) return;
    await lessons().catch(() => {});
    if (screen.game.puzzle.drill === drill && ruleOf(drill) !== drill.rule) screen.changed();
  });
}

/**
 * @param {Game} played
 * @param {Drill} drill
 * @param {number | null} [trial] How many moves came before a trial, whose marks are not judged.
 * @returns {"waiting" | "halfway" | "wrong" | "other" | "done"}
 */
export function drillState(played, { goal }, trial = null) {
  const game = trial === null ? played : new Game(played.puzzle, played.moves, trial);
  const [start, solution] = [game.marksAfter(0), knownSolution(game)];
  const made = [...start.keys()].filter(
    (square) => start[square] === OPEN && game.marks[square] !== OPEN,
  );
  const wrong = solution ? wrongSquares(game, solution) : [];
  if (wrong.length)
    return wrong.every((square) => square === game.halfway(settings.circleFirst))
      ? "halfway"
      : "wrong";
  if (!made.length) return "waiting";
  return !goal || goal.some((place) => made.includes(game.square(place))) ? "done" : "other";
}
