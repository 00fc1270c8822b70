// Ties the board, the coach and the saved game together.
import { byId, call } from "./api.js";
import * as board from "./board.js";
import * as card from "./card.js";
import { Coach } from "./coach.js";
import { CIRCLED, Game, OPEN, SHADED } from "./game.js";
import { setUpLessons } from "./lessons.js";
import { made, setUpPicker } from "./picker.js";
import { inspect } from "./rules.js";
import { CURRENT, load, PREVIOUS, save } from "./storage.js";

const table = { game: null, changed };
const coach = new Coach(table);

function changed(text) {
  const { game } = table, found = inspect(game), { problems, repeats, solved } = found;
  board.draw(game, found);
  save(CURRENT, game);
  coach.reset(solved ? "Well done. Press New for another, or see how hard this one was." : text);
  const more = problems.length > 1 ? ` And ${problems.length - 1} more.` : "";
  const lead = game.marks.includes(OPEN) ? "" : "Not solved: ";
  byId("status").className = solved ? "solved" : problems.length ? "broken" : "";
  byId("status").textContent = solved ? "Solved!"
    : problems.length ? lead + problems[0] + more
    : `${repeats.length} ${repeats.length > 1 ? "sets" : "set"} of twins left`;
  byId("undo").ariaDisabled = game.made === 0;
  byId("redo").ariaDisabled = game.made === game.moves.length;
}

function resume(game, text) {
  if (table.game?.moves.length) save(PREVIOUS, table.game);
  table.game = game;
  byId("name").textContent = game.puzzle.title ?? game.puzzle.id ?? `${game.height} by ${game.width}`;
  board.build(game);
  changed(text);
}

const start = (puzzle, text) => resume(new Game(puzzle), text);
const play = (changes) => { table.game.play(changes); changed(); };
const toggle = (square, mark) => play([[square, table.game.marks[square] === mark ? OPEN : mark]]);
const travel = (moves) => { table.game.goTo(table.game.made + moves); changed(); };

function press(square) {
  if (coach.asking) return coach.why(square);
  const cycle = byId("circle-first").ariaPressed === "true" ? [OPEN, CIRCLED, SHADED] : [OPEN, SHADED, CIRCLED];
  return play([[square, cycle[(cycle.indexOf(table.game.marks[square]) + 1) % 3]]]);
}

function onSquare(action) {
  return (event) => {
    if (!event.target.dataset.square) return;
    event.preventDefault();
    board.focus(Number(event.target.dataset.square));
    action(board.focused);
  };
}

function move(down, right) {
  const { game } = table, [row, column] = game.place(board.focused);
  const within = (index, last) => Math.max(1, Math.min(last, index));
  board.focus(game.square([within(row + down, game.height), within(column + right, game.width)]));
}

const KEYS = {
  arrowup: () => move(-1, 0), arrowdown: () => move(1, 0), arrowleft: () => move(0, -1), arrowright: () => move(0, 1),
  home: () => move(0, -100), end: () => move(0, 100),
  " ": press, enter: press, s: (square) => toggle(square, SHADED), c: (square) => toggle(square, CIRCLED),
  delete: (square) => play([[square, OPEN]]), backspace: (square) => play([[square, OPEN]]),
  h: () => coach.hint(), w: (square) => coach.why(square), z: () => travel(-1), y: () => travel(1),
  escape: () => changed(),
};

byId("squares").onclick = onSquare(press);
byId("squares").oncontextmenu = onSquare((square) => toggle(square, CIRCLED));
byId("squares").onkeydown = (event) => {
  const key = event.key.toLowerCase(), modified = event.ctrlKey || event.metaKey || event.altKey;
  if (modified && key === "z" && event.shiftKey) onSquare(KEYS.y)(event);
  else if (KEYS[key] && (!modified || "zy".includes(key))) onSquare(KEYS[key])(event);
};
byId("undo").onclick = () => travel(-1);
byId("redo").onclick = () => travel(1);
byId("restart").onclick = () => play(table.game.marks.map((_, square) => [square, OPEN]));
byId("circle-first").onclick = ({ target }) => { target.ariaPressed = target.ariaPressed !== "true"; };
byId("show-repeats").onchange = () => changed();
byId("text").onpointerover = ({ target }) =>
  board.light(target.matches(".square") ? table.game.square(target.textContent.match(/\d+/g).map(Number)) : -1);
byId("text").onpointerleave = ({ pointerType }) => pointerType === "mouse" && board.light(-1);
byId("share").onclick = async () => {
  const link = `${location.origin}${location.pathname}#p=${table.game.text().replace(/[#()]/g, escape)}`;
  const copied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  changed();
  card.say(link, copied ? "This link to your position is copied" : "Copy this link to your position");
};

async function openAddress() {
  if (!location.hash.startsWith("#p=")) return;
  const shared = location.hash.slice(3);
  // From here on a reload finds the saved game, not the position that was shared.
  history.replaceState(null, "", location.pathname);
  start((await call("api/parse", { text: decodeURIComponent(shared) })).puzzles[0]);
}

const complain = (error) => card.say(error.message, "That did not work");
setUpPicker(start, resume);
setUpLessons(start);
addEventListener("hashchange", () => openAddress().catch(complain));
const saved = load(CURRENT);
if (saved) resume(saved);
const failure = await openAddress().catch((error) => error);
if (!table.game) await made(6, "easy").then((puzzle) => table.game ?? start(puzzle), complain);
if (failure) complain(failure);
