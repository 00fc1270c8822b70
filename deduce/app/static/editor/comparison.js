// Shows the picture that a grid was read from. A wide screen has it beside the grid. A narrow one
// has a button with the selected square's patch, which swaps the grid for the whole picture.
import { byId, typedById } from "../dom.js";

/** @import { Game } from "../game.js" */

const [patch, editor] = [byId("editor-patch"), byId("editor")];

export const isSideBySide = () => !patch.offsetWidth;

/** @param {boolean} swapped */
function swap(swapped) {
  patch.ariaPressed = String(swapped);
  editor.classList.toggle("swapped", swapped);
}

export function setUp() {
  patch.onclick = () => swap(patch.ariaPressed !== "true");
}

/** @param {string} [picture] Its address, if there is one. */
export function show(picture) {
  byId("editor-picture").hidden = patch.hidden = !picture;
  editor.classList.toggle("pictured", Boolean(picture));
  swap(false);
  if (!picture) return;
  typedById("editor-picture", HTMLImageElement).src = picture;
  patch.style.backgroundImage = `url("${picture}")`;
}

/** @type {(game: Game, square: number) => void} */
export function pointAt({ width, height, place }, square) {
  const [row, column] = place(square);
  patch.style.backgroundSize = `${100 * width}% ${100 * height}%`;
  patch.style.backgroundPosition = `${(100 * (column - 1)) / (width - 1)}% ${(100 * (row - 1)) / (height - 1)}%`;
}
