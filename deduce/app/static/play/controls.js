// What taps, keys and the playing screen's buttons do.
import { aDialogIsOpen, dialogById } from "../dialogs.js";
import { byId } from "../dom.js";
import { CIRCLED, markAfterTap, OPEN, SHADED } from "../game.js";
import { settings } from "../kept/settings.js";
import { t } from "../words.js";
import { share } from "./share.js";
import { undoDirection } from "./undo-keys.js";

/** @import { Action } from "../board/board.js" */
/** @import { Mark } from "../game.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function setUpControls(table) {
  setUpBoard(table);
  setUpButtons(table);
  setUpKeys(table);
}

/** @param {Table} table */
function setUpBoard(table) {
  const { board, coach } = table;
  /** @type {(choose: (old: Mark) => Mark) => Action} */
  const marking = (choose) => (square) => {
    if (coach.slides.open) coach.slides.refuseMark();
    else if (coach.asking) coach.asking(square);
    else table.play([[square, choose(table.game.marks[square])]]);
  };
  /** @param {Mark} mark */
  const toggle = (mark) => marking((old) => (old === mark ? OPEN : mark));

  board.onPress = marking((old) => markAfterTap(old, settings.circleFirst));
  board.onOtherPress = (square) => toggle(settings.circleFirst ? SHADED : CIRCLED)(square);
  board.keys = {
    s: toggle(SHADED),
    c: toggle(CIRCLED),
    delete: marking(() => OPEN),
    backspace: marking(() => OPEN),
    w: (square) => coach.why(square),
    k: (square) => coach.checkSquare(square),
    f: (square) => table.finder.toggle(table.game.numbers[square]),
  };
  byId("text").onpointerover = ({ target }) => {
    const named = target instanceof Element && /^r(\d+)c(\d+)$/.exec(target.textContent);
    if (!named) return board.flag("lit", []);
    const square = table.game.square([Number(named[1]), Number(named[2])]);
    board.flag("lit", [square]);
    board.reveal(square);
  };
  byId("text").onpointerleave = ({ pointerType }) => {
    if (pointerType === "mouse") board.flag("lit", []);
  };
}

/** @param {Table} table */
function setUpButtons(table) {
  const { coach } = table;
  const actions = {
    undo: () => table.travel(-1),
    redo: () => table.travel(1),
    hint: () => coach.hint(),
    exit: () => table.changed(),
    stop: () => coach.stop(),
    check: () => coach.check(),
    "check-one": () => coach.askWhich(t("Check one square"), (square) => coach.checkSquare(square)),
    why: () => coach.askWhich(t("Why this square?"), coach.why),
    routine: () => coach.routine(),
    walk: () => coach.walk(),
    rate: () => coach.rate(),
    share: () => share(table),
    restart() {
      // A drill's own marks are its question.
      const { game } = table;
      const start = game.puzzle.drill
        ? game.marksAfter(0)
        : game.marks.map(() => /** @type {Mark} */ (OPEN));
      game.play([...start.entries()]);
      table.changed({ text: t("You are back at the start. Undo brings your marks back.") });
    },
    "open-more": () => dialogById("more").showModal(),
    "open-rules": () => dialogById("rules").showModal(),
  };
  for (const [id, act] of Object.entries(actions)) byId(id).onclick = act;
  // First, so that the board is in view and can take the focus.
  byId("more-tools").addEventListener("click", () => dialogById("more").close(), { capture: true });
}

/**
 * The keys that need no square work wherever the focus is.
 * @param {Table} table
 */
function setUpKeys(table) {
  const { coach } = table;
  const keys = new Map([
    ["h", () => void (coach.slides.open || coach.hint())],
    ["t", () => table.trial.toggle()],
    ["escape", () => table.changed()],
    ["arrowleft", () => coach.slides.turn(-1)],
    ["arrowright", () => coach.slides.turn(1)],
  ]);
  addEventListener("keydown", (event) => {
    if (!table.kept || event.defaultPrevented || aDialogIsOpen()) return;
    const direction = undoDirection(event);
    if (direction) {
      event.preventDefault();
      table.travel(direction);
    } else if (!(event.ctrlKey || event.metaKey || event.altKey))
      keys.get(event.key.toLowerCase())?.();
  });
}
