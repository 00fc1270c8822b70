// Makes the routine moves for the player, unless they would follow up a wrong mark.
import { call } from "../api.js";
import { markingsIn } from "../game.js";
import { knownSolution, wrongSquares } from "../play/solution.js";
import { inspect, routineMoves } from "../rules.js";
import { t } from "../words.js";
import * as card from "./card.js";

/** @import { Game } from "../game.js" */
/** @import { PlayScreen } from "../play/play-screen.js" */

/** @param {PlayScreen} screen */
export async function doRoutineMoves(screen) {
  const { game, trial, coach } = screen;
  // Following up a wrong mark would only spread it. In a trial, that is the very point.
  const areRight =
    trial.start !== null ||
    (await coach.task.run((signal) => marksAreRight(game, signal), card.showError));
  if (areRight === null) return;
  if (!areRight)
    return coach.tell({
      heading: t("No moves made"),
      text: t("Something here is wrong, and routine moves would only spread it."),
      offers: [{ id: "find-mistake", label: t("Check my marks"), main: true, act: coach.check }],
    });
  if (!game.play(routineMoves(game)))
    return screen.changed({
      text: t("There is no routine move here. The next one takes an idea."),
    });
  coach.noteHelp();
  screen.recorder?.tell(markingsIn(game.moves.at(-1)));
  screen.changed({
    text: inspect(game).problems.length
      ? t("The routine moves break a rule, so a mark that they follow from is wrong.")
      : t("Done: the neighbours of shades are circled, and the twins of circles are shaded."),
  });
}

/** @type {(game: Game, signal: AbortSignal) => Promise<boolean>} */
async function marksAreRight(game, signal) {
  const solution = knownSolution(game);
  if (solution?.shaded && !solution.undecided.size) return !wrongSquares(game, solution).length;
  const { status, message } = await call(
    "api/hint",
    { ...game.position(), depth: "check" },
    signal,
  );
  if (status === "gave-up") throw new Error(message);
  return status === "hint" || status === "solved";
}
