// What taps, keys and the board's buttons do.
import * as board from "./board.js";
import * as card from "./card.js";
import { byId } from "./dom.js";
import { CIRCLED, OPEN, SHADED } from "./game.js";
import { linkTo } from "./link.js";

/** @import { Change, Mark } from "./game.js" */
/** @import { Table } from "./table.js" */
/** @typedef {(square: number) => unknown} Action */

/** @param {Action} action */
function onSquare(action) {
  return (/** @type {Event} */ event) => {
    if (!(event.target instanceof HTMLElement && event.target.dataset.square)) return;
    event.preventDefault();
    board.focus(Number(event.target.dataset.square));
    action(board.focused);
  };
}

/** @param {Table} table */
export function setUpControls(table) {
  const { coach } = table;
  const circleFirst = byId("circle-first");

  /** @param {Change[]} changes */
  function play(changes) {
    table.game.play(changes);
    table.changed();
  }

  /** @param {number} moves */
  function travel(moves) {
    table.game.goTo(table.game.made + moves);
    table.changed();
  }

  /** @type {(mark: Mark) => Action} */
  const toggle = (mark) => (square) =>
    play([[square, table.game.marks[square] === mark ? OPEN : mark]]);

  /** @type {Action} */
  const clear = (square) => play([[square, OPEN]]);

  /** @param {number} square */
  function press(square) {
    if (coach.asking) return coach.why(square);
    /** @type {Mark[]} */
    const cycle =
      circleFirst.ariaPressed === "true" ? [OPEN, CIRCLED, SHADED] : [OPEN, SHADED, CIRCLED];
    return play([[square, cycle[(cycle.indexOf(table.game.marks[square]) + 1) % cycle.length]]]);
  }

  /** @type {(down: number, right: number) => Action} */
  const step = (down, right) => (square) => {
    const { game } = table;
    const [row, column] = game.place(square);
    /** @type {(index: number, last: number) => number} */
    const within = (index, last) => Math.max(1, Math.min(last, index));
    board.focus(game.square([within(row + down, game.height), within(column + right, game.width)]));
  };

  /** @type {Record<string, Action>} */
  const keys = {
    arrowup: step(-1, 0),
    arrowdown: step(1, 0),
    arrowleft: step(0, -1),
    arrowright: step(0, 1),
    home: step(0, -Infinity),
    end: step(0, Infinity),
    " ": press,
    enter: press,
    s: toggle(SHADED),
    c: toggle(CIRCLED),
    delete: clear,
    backspace: clear,
    h: () => coach.hint(),
    w: (square) => coach.why(square),
    z: () => travel(-1),
    y: () => travel(1),
    escape: () => table.changed(),
  };

  byId("squares").onclick = onSquare(press);
  byId("squares").oncontextmenu = onSquare(toggle(CIRCLED));
  byId("squares").onkeydown = (event) => {
    const key = event.key.toLowerCase();
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (modified && key === "z" && event.shiftKey) onSquare(keys.y)(event);
    else if (keys[key] && (!modified || "zy".includes(key))) onSquare(keys[key])(event);
  };
  byId("undo").onclick = () => travel(-1);
  byId("redo").onclick = () => travel(1);
  byId("restart").onclick = () => play(table.game.marks.map((_, square) => [square, OPEN]));
  circleFirst.onclick = () => {
    circleFirst.ariaPressed = String(circleFirst.ariaPressed !== "true");
  };
  byId("show-repeats").onchange = () => table.changed();
  byId("text").onpointerover = ({ target }) => {
    const named = target instanceof Element && /^r(\d+)c(\d+)$/.exec(target.textContent);
    board.light(named ? table.game.square([Number(named[1]), Number(named[2])]) : -1);
  };
  byId("text").onpointerleave = ({ pointerType }) => {
    if (pointerType === "mouse") board.light(-1);
  };
  byId("share").onclick = async () => {
    const link = linkTo(table.game);
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    table.changed();
    card.say(
      link,
      copied ? "This link to your position is copied" : "Copy this link to your position",
    );
  };
}
