// Dragging over a run of squares. Where a finger pans the board, it has to rest a moment first.

const HOLD_MS = 300;
// A tap may slip this far, in pixels, and so over the edge of its square.
const SLIP = 12;

/**
 * @param {HTMLElement} grid
 * @param {(x: number, y: number) => number} squareAt Gives -1 off the grid.
 * @param {(squares: number[], isOver: boolean) => void} onDrag Gets none if the drag is cancelled.
 */
export function followDrags(grid, squareAt, onDrag) {
  /** @type {number[]} */
  let squares = [];
  let start = [0, 0];
  let [isDragging, wasDragged, hold] = [false, false, 0];

  grid.addEventListener("pointerdown", ({ clientX, clientY, pointerType, button, isPrimary }) => {
    end(false);
    wasDragged = false;
    if (button !== 0 || !isPrimary) return;
    [squares, start] = [[squareAt(clientX, clientY)], [clientX, clientY]];
    isDragging = pointerType === "mouse" || !grid.closest(".panning");
    if (!isDragging)
      hold = setTimeout(() => {
        isDragging = true;
      }, HOLD_MS);
  });
  addEventListener("pointermove", ({ clientX, clientY }) => {
    const hasLeft = Math.hypot(clientX - start[0], clientY - start[1]) > SLIP;
    const square = isDragging && hasLeft ? squareAt(clientX, clientY) : -1;
    if (square < 0 || squares.includes(square)) return;
    squares.push(square);
    onDrag(squares, false);
  });
  addEventListener("pointerup", () => end(true));
  addEventListener("pointercancel", () => end(false));
  grid.addEventListener(
    "touchmove",
    (event) => isDragging && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  // A drag that comes back to its first square ends in a click, which is no tap.
  grid.addEventListener(
    "click",
    (event) => wasDragged && event.detail && event.stopImmediatePropagation(),
    { capture: true },
  );

  /** @param {boolean} isKept */
  function end(isKept) {
    clearTimeout(hold);
    if (squares.length > 1) {
      wasDragged = true;
      onDrag(isKept ? squares : [], true);
    }
    [squares, isDragging] = [[], false];
  }
}
