// What taps, keys and the playing screen's buttons do.
import { doRoutineMoves } from "../coach/routine.js";
import { aDialogIsOpen, dialogById } from "../dialogs.js";
import { byId } from "../dom.js";
import { CIRCLED, markAfterTap, OPEN, SHADED } from "../game.js";
import { updateMetadata } from "../storage/game-metadata.js";
import { settings } from "../storage/settings.js";
import { t } from "../words.js";
import { share } from "./share.js";
import { openNotes, tieFrom } from "./ties.js";
import { undoDirection } from "./undo-keys.js";

/** @import { Action } from "../board/board.js" */
/** @import { Mark } from "../game.js" */
/** @import { PlayScreen } from "./play-screen.js" */

/** @param {PlayScreen} screen */
export function setUpControls(screen) {
  setUpBoard(screen);
  setUpButtons(screen);
  setUpKeys(screen);
}

/** @param {PlayScreen} screen */
function setUpBoard(screen) {
  const { board, coach } = screen;
  /** @type {(choose: (old: Mark) => Mark) => Action} */
  const marking = (choose) => (square) => {
    if (coach.slides.onMark) coach.slides.onMark(square, choose);
    else if (coach.slides.open) coach.slides.tap(screen.game.place(square));
    else if (coach.asking) coach.asking(square);
    else screen.play([[square, choose(screen.game.marks[square])]]);
  };
  /** @param {Mark} mark */
  const toggle = (mark) => marking((old) => (old === mark ? OPEN : mark));

  board.onPress = marking((old) => markAfterTap(old, settings.circleFirst));
  board.onOtherPress = (square) => toggle(settings.circleFirst ? SHADED : CIRCLED)(square);
  board.onNote = (label, square) =>
    coach.slides.open || coach.asking ? board.onPress(square) : coach.whyNote(label);
  // Shades never lie side by side, so a drag circles. One that starts on a circle clears circles.
  board.takeDrags((squares) => {
    if (coach.slides.open || coach.asking) return;
    const { marks } = screen.game;
    /** @type {Mark[]} */
    const [from, to] = marks[squares[0]] === CIRCLED ? [CIRCLED, OPEN] : [OPEN, CIRCLED];
    screen.play(squares.flatMap((square) => (marks[square] === from ? [[square, to]] : [])));
  });
  board.keys = {
    s: toggle(SHADED),
    c: toggle(CIRCLED),
    delete: marking(() => OPEN),
    backspace: marking(() => OPEN),
    w: (square) => coach.slides.aside || coach.why(square),
    k: (square) => coach.slides.aside || coach.checkSquare(square),
    n: (square) =>
      coach.slides.open || coach.asking ? board.onPress(square) : tieFrom(screen, square),
    f: (square) => screen.finder.toggle(screen.game.numbers[square]),
  };
  byId("text").onpointerover = ({ target }) => {
    const named = target instanceof Element && /^r(\d+)c(\d+)$/.exec(target.textContent);
    if (!named) return board.flag("lit", []);
    const square = screen.game.square([Number(named[1]), Number(named[2])]);
    board.flag("lit", [square]);
    board.reveal(square);
  };
  byId("text").onpointerleave = ({ pointerType }) => {
    if (pointerType === "mouse") board.flag("lit", []);
  };
}

/** @param {PlayScreen} screen */
function setUpButtons(screen) {
  const { coach } = screen;
  /** @param {string} heading */
  const about = (heading) => ({
    heading,
    text: t("Tap the square that you wonder about. It will not be marked."),
  });
  const actions = {
    undo: () => screen.stepHistory(-1),
    redo: () => screen.stepHistory(1),
    hint: () => coach.hint(),
    exit: () => screen.leaveCoachsBoard(),
    stop: () => coach.stop(),
    check: () => coach.check(),
    "check-one": () =>
      coach.askWhich(about(t("Check one square")), (square) => coach.checkSquare(square)),
    why: () => coach.askWhich(about(t("Why this square?")), coach.why),
    "open-notes": () => openNotes(screen),
    routine: () => doRoutineMoves(screen),
    walk: () => coach.walk(),
    rate: () => coach.rate(),
    share: () => share(screen),
    restart() {
      // A drill keeps the marks that it came with, since they are part of the exercise.
      const { game } = screen;
      const start = game.puzzle.drill
        ? game.marksAfter(0)
        : game.marks.map(() => /** @type {Mark} */ (OPEN));
      game.play(
        [...start.entries()],
        game.notes.map((note) => ({ ...note, ways: [], ends: [] })),
      );
      if (screen.saved) updateMetadata(screen.saved, { seconds: 0 });
      screen.changed({ text: t("You are back at the start. Undo brings your marks back.") });
    },
    "open-more": () => dialogById("more").showModal(),
    pause: () => dialogById("paused").showModal(),
    "open-rules": () => dialogById("rules").showModal(),
  };
  for (const [id, act] of Object.entries(actions)) byId(id).onclick = act;
  // Close the dialog before its button acts, so that the board is in view and can take the focus.
  byId("more-tools").addEventListener("click", () => dialogById("more").close(), { capture: true });
}

/**
 * Sets up the shortcuts that need no selected square. They work wherever the focus is.
 * @param {PlayScreen} screen
 */
function setUpKeys(screen) {
  const { coach } = screen;
  const keys = new Map([
    ["h", () => void (coach.slides.open || coach.hint())],
    ["p", () => byId("pause").click()],
    ["t", () => screen.trial.toggle()],
    ["escape", () => screen.leaveCoachsBoard()],
    ["arrowleft", () => coach.slides.turn(-1)],
    ["arrowright", () => coach.slides.turn(1)],
  ]);
  addEventListener("keydown", (event) => {
    if (!screen.saved || event.defaultPrevented || aDialogIsOpen()) return;
    const direction = undoDirection(event);
    const [{ aside }, key] = [coach.slides, event.key.toLowerCase()];
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (aside && key !== "escape") {
      // The replay's slider takes the arrow keys itself.
      if ((isPlain || direction) && !(event.target instanceof HTMLInputElement))
        aside.keys[key]?.();
    } else if (direction) {
      event.preventDefault();
      screen.stepHistory(direction);
    } else if (isPlain) {
      // Or the same Escape would close the review that it leads back to.
      if (aside) event.preventDefault();
      keys.get(key)?.();
    }
  });
}
