// Offers to put right a number that was probably copied wrongly.
import { call } from "../api.js";
import { language, t } from "../words.js";

/** @import { Repair, Verdict } from "../api.js" */
/** @import { Offer } from "../dom.js" */
/** @import { Game, Puzzle } from "../game.js" */

const MOST_OFFERED = 4;

/**
 * @param {Game} game
 * @param {Repair[]} repairs
 * @param {(grid: Puzzle["grid"]) => void} accept
 * @returns {Offer[]}
 */
export function repairOffers(game, repairs, accept) {
  return repairs.slice(0, MOST_OFFERED).map(({ changes }, rank) => {
    const grid = game.puzzle.grid.map((row) => [...row]);
    for (const { square, number } of changes) grid[square[0] - 1][square[1] - 1] = number;
    const [first, second] = changes.map(({ square, number }) => ({
      square: game.name(game.square(square)),
      number: game.labelFor(number),
    }));
    const label = second
      ? t("Change {square} to {number} and {other} to {otherNumber}", {
          ...first,
          other: second.square,
          otherNumber: second.number,
        })
      : t("Change {square} to {number}", first);
    return { label, main: rank === 0, act: () => accept(grid) };
  });
}

/** @type {WeakMap<Game, Verdict & { language: string }>} */
const verdicts = new WeakMap();

/** @param {Game} game What `examine` last found, if it has been asked about this game. */
export const knownVerdict = (game) => verdicts.get(game);

/**
 * Where the solutions of a loose puzzle differ, and what would mend it. The search is slow, so its
 * answer is kept.
 * @type {(game: Game, signal: AbortSignal) => Promise<Verdict>}
 */
export async function examine(game, signal) {
  const known = verdicts.get(game);
  if (known?.language === language) return known;
  const verdict = {
    ...(await call("api/check", { ...game.position(), repair: true }, signal)),
    language,
  };
  verdicts.set(game, verdict);
  return verdict;
}

/** @param {Game} game The squares of the likeliest repair. */
export const suspectsIn = (game) =>
  verdicts.get(game)?.repairs[0]?.changes.map(({ square }) => game.square(square)) ?? [];

/** @param {Game} game */
export function reminderOfSeveral(game) {
  const [square] = suspectsIn(game).map(game.name);
  return square
    ? t("There are several solutions, so {square} may be mistyped.", { square })
    : t("This puzzle has several solutions, so check its numbers if you copied it.");
}
