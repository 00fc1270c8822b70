// The grid editor: for copying a puzzle from paper, drafting one, or correcting a number.
import { Board } from "../board/board.js";
import { CancellableTask } from "../cancellable.js";
import { withSquares } from "../coach/card.js";
import { busyText } from "../coach/readiness.js";
import { repairOffers } from "../coach/repairs.js";
import { closeDialogs, dialogById } from "../dialogs.js";
import { byId, keepingFocus, offerButton, typedById } from "../dom.js";
import { CIRCLED, SHADED } from "../game.js";
import { undoDirection } from "../play/undo-keys.js";
import { newRecord, readRecord } from "../shelf/record.js";
import { readValue, updateValue } from "../storage/values.js";
import { joined, messageOf, t, tn, toTranslate } from "../words.js";
import { Draft, gridOf } from "./draft.js";
import { NumberPad } from "./number-pad.js";
import { checkGrid, fillBlanks } from "./verdict.js";

/** @import { Offer } from "../dom.js" */
/** @import { Mark, Puzzle } from "../game.js" */
/** @import { Finding } from "./verdict.js" */

const [SHORTEST_SIDE, USUAL_SIDE, LONGEST_SIDE] = [2, 6, 30];
const dialog = dialogById("editor");
const [rows, columns] = ["rows", "columns"].map((id) => typedById(id, HTMLSelectElement));
const task = new CancellableTask(() => {}, dialog);
const pad = new NumberPad((number) => write(number, 1));
/** @type {Board} */
let board;
/** @type {{ play: (puzzle: Puzzle) => void, correct: (grid: Puzzle["grid"]) => void }} */
let callbacks;
let draft = new Draft({ grid: gridOf(USUAL_SIDE, USUAL_SIDE) });
let correcting = false;
let builtSize = "";
/** @type {Offer[]} Buttons that stay in view whatever the verdict on the grid is. */
let standingOffers = [];
/** The digit just typed, if the next one could make it a two-digit number; otherwise 0. */
let pendingDigit = 0;

/**
 * @param {Puzzle} puzzle
 * @param {object} [options]
 * @param {string} [options.picture] The address of a picture to show beside the grid.
 * @param {() => void} [options.reframe] Goes back to that picture, to say where its grid is.
 * @param {boolean} [options.isCurrent] The puzzle is the game being played, so only its numbers can
 *   be changed.
 */
export function openEditor(puzzle, { picture, reframe, isCurrent = false } = {}) {
  [draft, correcting, builtSize] = [new Draft(puzzle), isCurrent, ""];
  standingOffers = reframe ? [{ label: t("Move the corners"), act: reframe }] : [];
  const title = picture ? t("Is this right?") : t("Enter a grid");
  byId("editor-title").textContent = isCurrent ? t("Correct a number") : title;
  // Translators: A verb, on a button.
  byId("editor-play").textContent = isCurrent ? t("Save") : t("Play");
  byId("editor-picture").hidden = !picture;
  if (picture) typedById("editor-picture", HTMLImageElement).src = picture;
  byId("editor-tip").hidden = !isCurrent;
  rows.hidden = columns.hidden = isCurrent;
  const marking = [
    // Translators: A verb, on a small key.
    { label: t("Shade"), act: () => mark(SHADED) },
    // Translators: A verb, on a small key.
    { label: t("Circle"), act: () => mark(CIRCLED) },
  ];
  pad.reset([{ label: t("Erase"), act: erase }, ...(isCurrent ? [] : marking)], () => draft.game);
  closeDialogs();
  dialog.showModal();
  refresh();
  if (picture) board.zoom.showWhole();
  const { game } = draft;
  board.moveTo(
    puzzle.unsure?.length ? game.square(puzzle.unsure[0]) : Math.max(0, game.numbers.indexOf(null)),
  );
}

/** @param {typeof callbacks} onDone */
export function setUpEditor(onDone) {
  callbacks = onDone;
  board = new Board(
    byId("editor-board"),
    toTranslate("The grid that you are entering"),
    byId("editor-zoom"),
  );
  board.onFocus = (square) => {
    pendingDigit = 0;
    board.select(square);
  };
  board.keys = { " ": () => advance(1) };
  dialog.onkeydown = onKey;
  rows.onchange = columns.onchange = ({ target }) => {
    // Most puzzles are square, so an empty square grid stays so when its rows are chosen.
    const { height, width, numbers } = draft.game;
    const linked =
      target === rows && height === width && numbers.every((number) => number === null);
    draft.resize(Number(rows.value), Number((linked ? rows : columns).value));
    refresh();
  };
  byId("editor-undo").onclick = () => stepHistory(-1);
  byId("editor-play").onclick = leave;
  byId("finish-form").onsubmit = (event) => {
    event.preventDefault();
    dialogById("finish").close();
    fill();
  };
  byId("open-editor").onclick = () =>
    openEditor(storedDraft() ?? { grid: gridOf(USUAL_SIDE, USUAL_SIDE) });
}

function storedDraft() {
  const record = { ...newRecord({ grid: [] }), puzzle: readValue("draft").puzzle };
  return readRecord(JSON.stringify(record))?.puzzle;
}

function leave() {
  if (byId("editor-play").ariaDisabled === "true") return;
  // Keep `unsure` as an empty list: it marks a puzzle from a picture, whose shades may hide
  // numbers.
  const puzzle = { ...draft.puzzle, ...(draft.puzzle.unsure && { unsure: [] }) };
  dialog.close();
  if (correcting) return callbacks.correct(puzzle.grid);
  callbacks.play(puzzle);
  updateValue("draft", { puzzle: null });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const direction = undoDirection(event);
  const plain = !(
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    event.target instanceof HTMLSelectElement
  );
  const key = plain ? event.key.toLowerCase() : "";
  if (direction) stepHistory(direction);
  else if (/^\d$/.test(key)) type(Number(key));
  else if (key === "backspace") erase();
  else if (key === "delete" || key === ".") write(null, key === "." ? 1 : 0);
  else if ((key === "s" || key === "c") && !correcting) mark(key === "s" ? SHADED : CIRCLED);
  else return;
  event.preventDefault();
}

/** @param {number} digit */
function type(digit) {
  const largest = Math.max(...pad.numbers);
  if (pendingDigit && pendingDigit * 10 + digit <= largest)
    return write(pendingDigit * 10 + digit, 1);
  if (pendingDigit) advance(1);
  const mayGoOn = digit > 0 && digit * 10 <= largest;
  write(digit, mayGoOn ? 0 : 1);
  pendingDigit = mayGoOn ? digit : 0;
}

/** @param {number} by */
function advance(by) {
  const square = Math.max(0, Math.min(draft.game.numbers.length - 1, board.focused + by));
  board.moveTo(square, board.grid.contains(document.activeElement));
}

/**
 * @param {number | null} number
 * @param {number} onward How far to move afterwards. A correction stays where it is.
 */
function write(number, onward) {
  draft.write(board.focused, number);
  advance(correcting ? 0 : onward);
  refresh();
}

/** Erases the selected number, or the one before if the square is blank, as Backspace does. */
function erase() {
  if (draft.game.numbers[board.focused] === null) advance(-1);
  write(null, 0);
}

/** @param {Mark} wanted */
function mark(wanted) {
  draft.toggle(board.focused, wanted);
  refresh();
}

/** @param {number} by */
function stepHistory(by) {
  draft.stepHistory(by);
  pendingDigit = 0;
  refresh();
}

/** @param {Partial<Puzzle>} fields */
function change(fields) {
  draft.change(fields);
  refresh();
}

/** @type {(menus: HTMLSelectElement[], height: number, width: number) => void} */
export function listSides([rows, columns], height, width) {
  fillMenu(rows, height, (count) => tn(count, "{count} row", "{count} rows"));
  fillMenu(columns, width, (count) => tn(count, "{count} column", "{count} columns"));
}

/** @type {(menu: HTMLSelectElement, chosen: number, name: (count: number) => string) => void} */
function fillMenu(menu, chosen, name) {
  const length = Math.max(LONGEST_SIDE, chosen) - SHORTEST_SIDE + 1;
  const sides = Array.from({ length }, (_, at) => at + SHORTEST_SIDE);
  menu.replaceChildren(...sides.map((side) => new Option(name(side), String(side))));
  menu.value = String(chosen);
}

function refresh() {
  const { game } = draft;
  const { height, width } = game;
  if (builtSize !== `${height} ${width}`) {
    builtSize = `${height} ${width}`;
    board.build(game);
    listSides([rows, columns], height, width);
  }
  pad.show(game);
  if (!correcting) updateValue("draft", { puzzle: draft.puzzle });
  const isHidden = (/** @type {number} */ square) =>
    draft.puzzle.unsure && game.marks[square] === SHADED;
  const blanks = game.numbers.filter(
    (number, square) => number === null && !isHidden(square),
  ).length;
  const empty = blanks === game.numbers.length;
  byId("editor-undo").ariaDisabled = String(!draft.canUndo);
  byId("editor-play").ariaDisabled = String(empty);
  if (correcting || !blanks) return check();
  task.stop();
  const text = empty
    ? t("Choose the size, then copy the numbers with the pad, row by row.")
    : tn(blanks, "{count} square is still blank.", "{count} squares are still blank.");
  report({ text }, [
    fillOffer(),
    ...(empty ? [] : [{ label: t("Check it"), act: check }, clearOffer()]),
  ]);
}

const fillOffer = () => ({
  id: "open-finish",
  label: t("Fill the blanks"),
  act: () => dialogById("finish").showModal(),
});

function clearOffer() {
  const { height, width } = draft.game;
  const nothing = {
    grid: gridOf(height, width),
    shaded: [],
    circled: [],
    unsure: undefined,
    labels: [],
  };
  const act = () => {
    change(nothing);
    board.moveTo(0);
  };
  return { label: t("Clear all"), act };
}

/** @param {unknown} error */
const showError = (error) =>
  report({ text: messageOf(error) }, [{ label: t("Try again"), act: refresh }]);

async function check() {
  const { game } = draft;
  report({ text: busyText(t("Checking…")) }, []);
  const finding = await task.run((signal) => checkGrid(game, signal), showError);
  if (!finding) return;
  const repairs = repairOffers(game, finding.repairs ?? [], (grid) => change({ grid }));
  report(finding, correcting ? repairs : [...repairs, clearOffer()]);
}

async function fill() {
  const level = typedById("finish-level", HTMLSelectElement).value || null;
  const symmetry = typedById("symmetry", HTMLInputElement).checked;
  report({ text: busyText(t("Filling the blanks…")) }, [{ label: t("Stop"), act: refresh }]);
  const outcome = await task.run(
    (signal) => fillBlanks(draft.game, { level, symmetry }, signal),
    showError,
  );
  if (!outcome) return;
  if ("grid" in outcome) change({ grid: outcome.grid, shaded: [], circled: [], unsure: undefined });
  else report(outcome, [fillOffer()]);
}

/**
 * @param {Finding} finding
 * @param {Offer[]} offers
 */
function report({ text, good, framed = [], highlighted = [] }, offers) {
  const { game } = draft;
  const unsure = (draft.puzzle.unsure ?? []).map(game.square);
  const doubt = unsure.length
    ? t("The squares with a question mark were hard to read. Please check them.")
    : "";
  board.draw(game, { framed, highlighted, unsure });
  if (framed.length) board.reveal(framed[0]);
  byId("verdict").className = good && !doubt ? "good" : "";
  byId("verdict").replaceChildren(...withSquares(joined(doubt, text)));
  keepingFocus(
    () => byId("editor-offers").replaceChildren(...[...standingOffers, ...offers].map(offerButton)),
    () => byId("verdict"),
  );
}
