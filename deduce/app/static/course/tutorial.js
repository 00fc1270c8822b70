// The tutorial's dialog, which teaches the three rules and what a tap does on a practice board.
import { Board } from "../board/board.js";
import { closeDialogs, dialogById } from "../dialogs.js";
import { byId, setText, typedById } from "../dom.js";
import { Game, markAfterTap, SHADED } from "../game.js";
import { inspect } from "../rules.js";
import { settings } from "../storage/settings.js";
import { inEachLanguage, joined, t, toTranslate } from "../words.js";
import { markDone, markTutorialSeen } from "./progress.js";
import { RULES } from "./syllabus.js";
import { GRID, steps } from "./tutorial-steps.js";

const dialog = dialogById("tutorial");
/** @type {Board} */
let board;
let game = new Game({ grid: GRID });
let place = 0;
/** How many moves were made before the present step. */
let movesBefore = 0;

/**
 * @param {string} [slip] A message about a wrong tap, shown in place of the task.
 * @param {Game} [shown]
 */
function show(slip, shown = game) {
  const { heading, text, task, goal, framed, highlighted } = steps(settings.circleFirst)[place];
  const { broken, cutOff, solved } = inspect(shown);
  board.draw(shown, { broken, cutOff, solved, framed, highlighted });
  setText("tutorial-heading", heading);
  setText("tutorial-text", text);
  setText("tutorial-task", slip ?? task);
  byId("tutorial-task").classList.toggle("slip", Boolean(slip));
  Object.assign(typedById("tutorial-progress", HTMLProgressElement), {
    max: steps(settings.circleFirst).length - 1,
    value: place,
  });
  byId("tutorial-done").hidden = Boolean(goal);
  byId("skip").textContent = goal ? t("Skip") : t("Close");
  if (goal) return;
  markDone(RULES.name);
  byId("tutorial-done").focus();
}

/** @param {number} square */
function press(square) {
  const { goal, trap, halfway, task } = steps(settings.circleFirst)[place];
  if (!goal) return;
  if (square === trap?.[0]) {
    const trapped = new Game(game.position());
    trapped.play([[square, SHADED]]);
    return show(trap[1], trapped);
  }
  const isHalfway = game.made > movesBefore;
  if (square !== goal[0])
    return show(
      joined(t("Not that one."), isHalfway ? t("Tap the same square as before once more.") : task),
    );
  game.play([[square, markAfterTap(game.marks[square], settings.circleFirst)]]);
  if (game.marks[square] !== goal[1]) return show(halfway ?? t("Tap it once more."));
  [place, movesBefore] = [place + 1, game.made];
  show();
}

/** @param {() => void} onLearnt */
export function setUpTutorial(onLearnt) {
  board = new Board(byId("tutorial-board"), toTranslate("A board to practise on"));
  board.onPress = (square) => {
    press(square);
    if (!steps(settings.circleFirst)[place].goal) onLearnt();
  };
  inEachLanguage(() => dialog.open && show());
  dialog.addEventListener("close", markTutorialSeen);
  byId("tutorial-done").onclick = closeDialogs;
  byId("open-tutorial").onclick = openTutorial;
}

export function openTutorial() {
  closeDialogs();
  [game, place, movesBefore] = [new Game({ grid: GRID }), 0, 0];
  dialog.showModal();
  board.build(game);
  show();
  byId("tutorial-words").focus({ focusVisible: false });
}
