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
const STEP = 1.3;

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
    // With nothing to zoom, a pinch is left to the browser.
    this.#window.style.touchAction = largest > whole ? "" : "manipulation";
    if (this.#buttons) this.#buttons.hidden = largest === whole;
    this.#out.ariaDisabled = String(this.#cell === whole);
    this.#in.ariaDisabled = String(this.#cell === largest);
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
