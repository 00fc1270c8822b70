// A small picture of a position.
import { element } from "../dom.js";
import { CIRCLED, SHADED } from "../game.js";
import { twinGroups } from "../rules.js";

/** @import { Game } from "../game.js" */

const LONGEST_SIDE_WITH_NUMBERS = 8;

/** @param {Game} game */
export function thumbnail(game) {
  const { height, width } = game;
  const numbered = Math.max(height, width) <= LONGEST_SIDE_WITH_NUMBERS;
  const across = Array.from({ length: height + 1 }, (_, row) => `M0 ${row * 10}h${width * 10}`);
  const down = Array.from({ length: width + 1 }, (_, column) => `M${column * 10} 0v${height * 10}`);
  const parts = [`<path class="grid" d="${across.join("")}${down.join("")}"/>`];
  // Where numbers would be too small, the pattern of twins tells one grid from another.
  const dotted = new Set(numbered ? [] : twinGroups(game).flatMap(({ squares }) => squares));
  game.marks.forEach((mark, square) => {
    const [y, x] = game.place(square).map((index) => (index - 1) * 10);
    const label = game.label(square);
    if (mark === SHADED)
      parts.push(`<rect class="shade" x="${x}" y="${y}" width="10" height="10"/>`);
    if (mark === CIRCLED)
      parts.push(`<circle class="circle" cx="${x + 5}" cy="${y + 5}" r="4.2"/>`);
    if (dotted.has(square) && mark !== SHADED)
      parts.push(`<circle class="heading" cx="${x + 5}" cy="${y + 5}" r="2.6"/>`);
    // A record's labels are checked when it is read: they are digits or one letter.
    if (numbered && mark !== SHADED && label.length < 3) {
      parts.push(
        `<text class="number" x="${x + 5}" y="${y + 7.3}" font-size="6.5">${label}</text>`,
      );
    }
  });
  const innerHTML = `<svg class="board" viewBox="-1 -1 ${width * 10 + 2} ${height * 10 + 2}">${parts.join("")}</svg>`;
  return element("span", { className: "thumbnail", ariaHidden: "true", innerHTML });
}
