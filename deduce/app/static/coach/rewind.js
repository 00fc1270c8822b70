// Goes back to before the first mistake.
import { call } from "../api.js";
import { Game, OPEN } from "../game.js";

/** @import { Change } from "../game.js" */

/** @param {Game} game */
function isMidTap(game) {
  const square = game.tappedIn(game.made - 1);
  return square !== null && square === game.tappedIn(game.made);
}

/**
 * Returns a copy of the game with moves undone until no mistake is left, and how many were undone.
 * It works on a copy so that cancelling halfway changes nothing.
 * @param {Game} original
 * @param {AbortSignal} signal
 */
export async function rewound(original, signal) {
  const game = new Game(original.puzzle, original.moves, original.made);
  const inherited = game.marksAfter(0);
  // An earlier position may hold a mistake that was put right later, so each is checked in turn.
  let answer = await call("api/hint", game.position(), signal);
  let undone = 0;
  while (answer.status === "mistake") {
    /** @type {Change[]} */
    const wrong = answer.mistakes.map(game.square).map((square) => [square, game.marks[square]]);
    const stillWrong = () => wrong.filter(([square, mark]) => game.marks[square] === mark);
    for (; stillWrong().some(([square, mark]) => inherited[square] !== mark); undone += 1)
      game.goTo(game.made - 1);
    // The taps that led up to a wrong mark on the same square were no moves of their own.
    for (; undone && isMidTap(game); undone += 1) game.goTo(game.made - 1);
    // Undoing cannot reach a wrong mark that came with the puzzle, so that one is just removed.
    game.play(stillWrong().map(([square]) => [square, OPEN]));
    answer = await call("api/hint", game.position(), signal);
  }
  if (answer.status === "gave-up") throw new Error(answer.message);
  return { game, undone };
}
