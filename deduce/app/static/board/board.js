// A board on the page: an SVG drawing, under a grid of elements that take the mouse, touch and
// keys.
import { element } from "../dom.js";
import { Game } from "../game.js";
import { placesOf } from "../notes.js";
import { inEachLanguage, t } from "../words.js";
import { ariaLabelOf } from "./aria-labels.js";
import { followDrags } from "./dragging.js";
import { CELL, drawPosition, MARGIN, noteAt } from "./draw-position.js";
import { Zoom } from "./zoom.js";

/** @import { State } from "./aria-labels.js" */
/** @import { Overlays } from "./draw-position.js" */
/** @import { Place } from "../game.js" */
/** @typedef {(square: number) => unknown} Action */

/** @type {Record<string, [down: number, right: number]>} */
const STEPS = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  home: [0, -Infinity],
  end: [0, Infinity],
};
const SPOKEN_OVERLAYS = /** @type {const} */ ([
  "trial",
  "broken",
  "wrong",
  "cutOff",
  "framed",
  "highlighted",
  "unsure",
  "suspect",
]);
/** @type {Record<string, State>} */
const STATES_BY_STYLE = {
  shade: "shaded",
  circle: "circled",
  "pencil-shade": "supposedShaded",
  "pencil-circle": "supposedCircled",
  conclusion: "framed",
  evidence: "highlighted",
};

export class Board {
  focused = 0;
  /** @type {Action} */
  onPress = () => {};
  /** @type {Action} */
  onOtherPress = () => {};
  /** @type {Action} */
  onFocus = () => {};
  /** @type {((label: string, square: number) => unknown) | null} What a tap on the tag of a note does. */
  onNote = null;
  /** @type {Record<string, Action>} What each key does, by its name in lower case. */
  keys = {};
  grid = element("div", { role: "grid" });

  #game = new Game({ grid: [[]] });
  /** @type {HTMLElement[]} */
  #cells = [];
  #svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  #columns = element("div", { className: "ruler columns", ariaHidden: "true" });
  #rows = element("div", { className: "ruler rows", ariaHidden: "true" });
  #window = element("div", { className: "window" });

  /**
   * @param {HTMLElement} host
   * @param {string} name What a screen reader calls the board, in English.
   * @param {HTMLElement} [zoomButtons]
   */
  constructor(host, name, zoomButtons) {
    this.#svg.classList.add("board");
    this.#svg.ariaHidden = "true";
    inEachLanguage(() => {
      this.grid.ariaLabel = t(name);
    });
    const corner = element("div", { className: "ruler corner" });
    const field = element("div", { className: "field" }, this.#svg, this.grid);
    this.#window.append(
      element("div", { className: "sheet" }, corner, this.#columns, this.#rows, field),
    );
    host.classList.add("board-host");
    host.append(this.#window);
    this.zoom = new Zoom(this.#window, zoomButtons);
    this.grid.onclick = (event) => {
      const label = this.#noteUnder(event);
      this.#act(event, label ? (square) => this.onNote?.(label, square) : this.onPress);
    };
    this.grid.oncontextmenu = (event) => this.#act(event, this.onOtherPress);
    this.grid.onkeydown = (event) => {
      const action = this.#actionFor(event.key.toLowerCase());
      if (action && !(event.ctrlKey || event.metaKey || event.altKey)) this.#act(event, action);
    };
  }

  /** @param {(squares: number[]) => void} onRun Called with the squares that a drag passed over. */
  takeDrags(onRun) {
    followDrags(
      this.grid,
      (x, y) => this.#squareAt(x, y),
      (squares, isOver) => {
        this.flag("lit", isOver ? [] : squares);
        if (isOver && squares.length) onRun(squares);
      },
    );
  }

  /**
   * The square at this point of the window, or -1.
   * @type {(x: number, y: number) => number}
   */
  #squareAt(x, y) {
    const cell = document.elementFromPoint(x, y);
    return cell instanceof HTMLElement ? this.#cells.indexOf(cell) : -1;
  }

  /**
   * Lays out squares for a game of this size.
   * @param {Game} game
   */
  build(game) {
    const hadFocus = this.grid.contains(document.activeElement);
    const { width, height } = game;
    /** @param {number} length */
    const numbers = (length) => Array.from({ length }, (_, at) => element("span", {}, `${at + 1}`));
    this.#game = game;
    this.#svg.setAttribute("viewBox", `${MARGIN} ${MARGIN} ${width * CELL} ${height * CELL}`);
    this.#columns.replaceChildren(...numbers(width));
    this.#rows.replaceChildren(...numbers(height));
    this.#cells = game.numbers.map(() => element("div", { role: "gridcell", tabIndex: -1 }));
    const rows = game.puzzle.grid.map((_, row) =>
      this.#cells.slice(row * width, (row + 1) * width),
    );
    this.grid.replaceChildren(...rows.map((row) => element("div", { role: "row" }, ...row)));
    this.zoom.reset(height, width);
    this.focused = 0;
    this.moveTo(0, hadFocus);
  }

  /**
   * @param {number} square
   * @param {boolean} [takeFocus]
   */
  moveTo(square, takeFocus = true) {
    this.#cells[this.focused].tabIndex = -1;
    this.focused = square;
    this.#cells[square].tabIndex = 0;
    if (takeFocus) this.#cells[square].focus({ preventScroll: true });
    this.reveal(square);
    this.onFocus(square);
  }

  /**
   * Pans to a square. Not `scrollIntoView`, which would also scroll a page that embeds this one.
   * @param {number} square
   */
  reveal(square) {
    const cell = this.#cells[square].getBoundingClientRect();
    const { x, y } = this.#window.getBoundingClientRect();
    const [left, top] = [x + this.#rows.offsetWidth, y + this.#columns.offsetHeight];
    const [right, bottom] = [x + this.#window.clientWidth, y + this.#window.clientHeight];
    this.#window.scrollBy(
      Math.min(0, cell.left - left) + Math.max(0, cell.right - right),
      Math.min(0, cell.top - top) + Math.max(0, cell.bottom - bottom),
    );
  }

  /**
   * Gives a CSS class to these squares, and removes it from all others.
   * @param {"lit" | "same"} name
   * @param {number[]} squares
   */
  flag(name, squares) {
    for (const cell of this.grid.querySelectorAll(`.${name}`)) cell.classList.remove(name);
    for (const square of squares) this.#cells[square]?.classList.add(name);
  }

  /** @param {number} square */
  select(square) {
    this.grid.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    this.#cells[square].ariaSelected = "true";
  }

  /**
   * @param {Game} game Must have the size that was last given to `build`.
   * @param {Overlays} overlays
   */
  draw(game, overlays) {
    this.#game = game;
    this.#svg.innerHTML = drawPosition(game, overlays);
    this.#nameLines([]);
    const sets = SPOKEN_OVERLAYS.map((state) => new Set(overlays[state]));
    const notes = game.openNotes.map((note) => ({ ...note, on: placesOf(note).map(game.square) }));
    this.#cells.forEach((cell, square) => {
      const states = SPOKEN_OVERLAYS.filter((_, at) => sets[at].has(square));
      const labels = notes.filter(({ on }) => on.includes(square)).map(({ label }) => label);
      cell.ariaLabel = ariaLabelOf(game, square, [game.marks[square], ...states], labels);
    });
  }

  /**
   * Shows one of the engine's pictures, and labels the squares for a screen reader to match.
   * @param {string} picture
   * @param {Place[]} squares Those that the words speak of.
   * @param {string} [over] More SVG to draw on top, which does not affect the labels.
   */
  paint(picture, squares, over = "") {
    this.#svg.innerHTML = picture;
    this.#nameLines(squares);
    /** @type {State[][]} */
    const states = this.#cells.map(() => []);
    for (const [style, state] of Object.entries(STATES_BY_STYLE)) {
      for (const box of this.#svg.querySelectorAll(`rect.${style}`)) {
        const [row, column] = ["y", "x"].map((axis) =>
          Math.round((Number(box.getAttribute(axis)) - MARGIN) / CELL),
        );
        states[row * this.#game.width + column].push(state);
      }
    }
    this.#cells.forEach((cell, square) => {
      cell.ariaLabel = ariaLabelOf(
        this.#game,
        square,
        states[square].length ? states[square] : ["open"],
      );
    });
    this.#svg.insertAdjacentHTML("beforeend", over);
  }

  /** @param {Place[]} squares Their row and column numbers stand out, to help find a name. */
  #nameLines(squares) {
    [this.#rows, this.#columns].forEach((ruler, axis) => {
      [...ruler.children].forEach((number, at) => {
        number.classList.toggle(
          "named",
          squares.some((place) => place[axis] === at + 1),
        );
      });
    });
  }

  /** @param {MouseEvent} event */
  #noteUnder({ clientX, clientY, detail }) {
    // A screen reader's click has no point of its own.
    if (!this.onNote || !detail) return undefined;
    const toDrawing = this.#svg.getScreenCTM()?.inverse();
    return noteAt(this.#game, new DOMPoint(clientX, clientY).matrixTransform(toDrawing));
  }

  /** @type {(key: string) => Action | undefined} */
  #actionFor(key) {
    if (Object.hasOwn(this.keys, key)) return this.keys[key];
    if (key === " " || key === "enter") return this.onPress;
    if (["+", "=", "-"].includes(key)) return () => this.zoom.step(key === "-" ? -1 : 1);
    if (!Object.hasOwn(STEPS, key)) return undefined;
    return (square) => {
      const game = this.#game;
      const [[row, column], [down, right]] = [game.place(square), STEPS[key]];
      /** @type {(index: number, last: number) => number} */
      const within = (index, last) => Math.max(1, Math.min(last, index));
      this.moveTo(
        game.square([within(row + down, game.height), within(column + right, game.width)]),
      );
    };
  }

  /**
   * @param {Event} event
   * @param {Action} action
   */
  #act(event, action) {
    const square = event.target instanceof HTMLElement ? this.#cells.indexOf(event.target) : -1;
    if (square < 0) return;
    event.preventDefault();
    if (square !== this.focused || document.activeElement !== event.target) this.moveTo(square);
    action(square);
  }
}
