// Zooms a board by setting the size of its squares. Panning is the browser's own scrolling.
import { element } from "../dom.js";
import { inEachLanguage, t } from "../words.js";

// In pixels. A grid whose squares would be under LEGIBLE starts at COMFORTABLE, and pans.
const LEGIBLE = 21;
const COMFORTABLE = 30;
const ROOMY = 30;
const LARGEST_ZOOMED = 64;
const LARGEST = 100;
const RULER_AND_MARGINS = 27;
// Under this, two-digit column numbers would run together, so only every other one is shown.
const CROWDED = 17;
const STEP = 1.3;
// While following an argument. At SMALLEST a square's digits are 11 px high.
const SMALLEST = 18.5;
const EASY = 24;
const CLOSEST = 36;
const SCROLLBAR = 12;

/** @typedef {[top: number, left: number, bottom: number, right: number]} Block Counted from 1. */

export class Zoom {
  #rows = 1;
  #columns = 1;
  #cell = 0;
  /** @type {number | null} */
  #chosen = null;
  #window;
  #buttons;
  #out = element("button", { onclick: () => this.step(-1) }, "−");
  #in = element("button", { onclick: () => this.step(1) }, "+");

  /**
   * @param {HTMLElement} window The part that scrolls.
   * @param {HTMLElement} [buttons] The element that will hold the + and − buttons.
   */
  constructor(window, buttons) {
    this.#window = window;
    this.#buttons = buttons;
    inEachLanguage(() => {
      this.#out.ariaLabel = t("Zoom out");
      this.#in.ariaLabel = t("Zoom in");
    });
    buttons?.append(this.#out, this.#in);
    new ResizeObserver(() => this.#apply()).observe(window, { box: "border-box" });
    window.addEventListener("scroll", () => this.#showWhereThereIsMore());
    this.#followGestures();
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  reset(rows, columns) {
    [this.#rows, this.#columns, this.#chosen] = [rows, columns, null];
    this.#window.style.setProperty("--rows", String(rows));
    this.#window.style.setProperty("--columns", String(columns));
    this.#apply();
    this.#window.scrollTo(0, 0);
  }

  showWhole() {
    this.#chosen = 0;
    this.#apply();
  }

  /** Returns a function that brings back the present zoom and pan. */
  remember() {
    const [chosen, { scrollLeft, scrollTop }] = [this.#chosen, this.#window];
    return () => {
      this.#chosen = chosen;
      this.#apply();
      this.#window.scrollTo(scrollLeft, scrollTop);
    };
  }

  /** @param {Block} block Whether its digits could not be read if all of it were in view. */
  isTooSmall = (block) => this.#cellFor(block) < SMALLEST;

  /**
   * Whether a beat is spread too wide to show with digits that can be read. A picture of just the
   * position has nothing to close in on.
   * @param {{ views: Block[], squares: unknown[] }} beat
   */
  needsCloseUp({ views: [, withWall], squares }) {
    return (
      this.isTooSmall(withWall) &&
      (squares.length > 0 || String(withWall) !== String(this.#whole()))
    );
  }

  /**
   * Brings a beat into view. The view stays put for a whole argument, if that is easy to read.
   * @param {Block[]} views The whole argument, this beat with its wall, and just its squares.
   * @param {boolean} closeUp
   */
  follow([argument, beat, squares], closeUp) {
    const steady = [this.#whole(), argument].find((block) => this.#cellFor(block) >= EASY);
    const block = steady ?? (closeUp ? squares : beat);
    this.#glideTo(block, Math.max(closeUp ? SMALLEST : 0, Math.min(this.#cellFor(block), CLOSEST)));
  }

  /** @param {Block} block Brings it into view, and zooms only if it would not fit. */
  bringIntoView(block) {
    if (String(block) !== String(this.#whole()))
      this.#glideTo(block, Math.min(this.#cell, Math.max(SMALLEST, this.#cellFor(block))));
  }

  /** @returns {Block} */
  #whole = () => [1, 1, this.#rows, this.#columns];

  /** @param {Block} block The largest side of a square at which all of the block is in view. */
  #cellFor([top, left, bottom, right]) {
    const { offsetWidth: width, offsetHeight: height } = this.#window;
    /** @type {(rows: number, columns: number, taken: number) => number} */
    const fit = (rows, columns, taken) =>
      Math.min((width - taken) / columns, (height - taken) / rows);
    return Math.max(
      fit(this.#rows, this.#columns, RULER_AND_MARGINS),
      fit(bottom - top + 1, right - left + 1, RULER_AND_MARGINS + SCROLLBAR),
    );
  }

  /** @type {(block: Block, cell: number) => void} */
  #glideTo([top, left, bottom, right], cell) {
    const field = this.#window.querySelector(".field") ?? this.#window;
    const before = field.getBoundingClientRect();
    for (const earlier of field.getAnimations()) earlier.cancel();
    this.#chosen = cell;
    this.#apply();
    /** @type {(first: number, last: number, room: number) => number} */
    const centred = (first, last, room) => {
      const spare = room - RULER_AND_MARGINS - (last - first + 1) * this.#cell;
      return (first - 1) * this.#cell - Math.max(0, spare) / 2;
    };
    const { clientWidth, clientHeight } = this.#window;
    this.#window.scrollTo(centred(left, right, clientWidth), centred(top, bottom, clientHeight));
    const after = field.getBoundingClientRect();
    const [x, y, scale] = [before.x - after.x, before.y - after.y, before.width / after.width];
    if ((x || y || scale !== 1) && !matchMedia("(prefers-reduced-motion)").matches) {
      const transform = [`translate(${x}px, ${y}px) scale(${scale})`, "none"];
      field.animate({ transform }, { duration: 250, easing: "ease-out" });
    }
  }

  /** @param {number} direction */
  step(direction) {
    const { x, y, width, height } = this.#window.getBoundingClientRect();
    this.#zoomTo(this.#cell * STEP ** direction, x + width / 2, y + height / 2);
  }

  #apply() {
    const { offsetWidth, offsetHeight } = this.#window;
    const across = (offsetWidth - RULER_AND_MARGINS) / this.#columns;
    const down = (offsetHeight - RULER_AND_MARGINS) / this.#rows;
    const whole = Math.max(1, Math.min(across, down, LARGEST));
    const largest = whole < ROOMY ? LARGEST_ZOOMED : whole;
    const wanted = this.#chosen ?? (whole < LEGIBLE ? COMFORTABLE : whole);
    this.#cell = Math.max(whole, Math.min(largest, wanted));
    this.#window.style.setProperty("--cell", `${this.#cell}px`);
    this.#window.classList.toggle("panning", this.#cell > whole);
    this.#window.classList.toggle("crowded", this.#cell < CROWDED);
    this.#showWhereThereIsMore();
    // With nothing to zoom, a pinch is left to the browser.
    this.#window.style.touchAction = largest > whole ? "" : "manipulation";
    if (this.#buttons) this.#buttons.hidden = largest === whole;
    this.#out.ariaDisabled = String(this.#cell === whole);
    this.#in.ariaDisabled = String(this.#cell === largest);
  }

  #showWhereThereIsMore() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.#window;
    const hidden = {
      left: scrollLeft,
      above: scrollTop,
      right: scrollWidth - clientWidth - scrollLeft,
      below: scrollHeight - clientHeight - scrollTop,
    };
    for (const [side, pixels] of Object.entries(hidden))
      this.#window.parentElement?.classList.toggle(`more-${side}`, pixels > this.#cell / 2);
  }

  /**
   * Sets the size of a square, and scrolls so that the board stays still under the point (x, y).
   * @param {number} cell
   * @param {number} x
   * @param {number} y
   */
  #zoomTo(cell, x, y) {
    const field = this.#window.querySelector(".field") ?? this.#window;
    const before = field.getBoundingClientRect();
    this.#chosen = cell;
    this.#apply();
    const after = field.getBoundingClientRect();
    const growth = after.width / before.width;
    this.#window.scrollBy(
      after.x + (x - before.x) * growth - x,
      after.y + (y - before.y) * growth - y,
    );
  }

  #followGestures() {
    let cellPerSpan = 0;
    const zoomable = () => this.#buttons?.hidden === false;
    /** @param {TouchEvent} event */
    const pinch = (event) => {
      if (event.touches.length !== 2 || !zoomable()) return;
      if (event.cancelable) event.preventDefault();
      const [one, other] = [event.touches[0], event.touches[1]];
      const span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
      if (event.type === "touchstart") cellPerSpan = this.#cell / span;
      else
        this.#zoomTo(
          cellPerSpan * span,
          (one.clientX + other.clientX) / 2,
          (one.clientY + other.clientY) / 2,
        );
    };
    /** @param {WheelEvent} event A pinch on a touchpad comes as the wheel with Ctrl. */
    const wheel = (event) => {
      if (!event.ctrlKey || !zoomable()) return;
      event.preventDefault();
      const turn = Math.max(-25, Math.min(25, event.deltaY));
      this.#zoomTo(this.#cell * Math.exp(-turn / 100), event.clientX, event.clientY);
    };
    this.#window.addEventListener("touchstart", pinch, { passive: false });
    this.#window.addEventListener("touchmove", pinch, { passive: false });
    this.#window.addEventListener("wheel", wheel, { passive: false });
  }
}
