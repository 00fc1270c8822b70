// Offers to put right a number that was probably copied wrongly.
import { t } from "../words.js";

/** @import { Repair } from "../api.js" */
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
