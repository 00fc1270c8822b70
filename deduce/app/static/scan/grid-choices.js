// A button over each grid of a picture that has several.
import { byId, element, typedById } from "../dom.js";
import { t } from "../words.js";

/** @import { Point } from "./corners.js" */

const photo = typedById("photo", HTMLCanvasElement);

/**
 * @param {Point[][]} outlines
 * @param {(pick: number) => void} onPick Is given the grid's number, from 1.
 */
export function placeChoices(outlines, onPick) {
  const buttons = outlines.map((outline, index) => {
    const number = index + 1;
    const button = element(
      "button",
      { ariaLabel: t("Grid {number}", { number }), onclick: () => onPick(number) },
      element("span", {}, String(number)),
    );
    const [left, width] = spanOf(outline.map(([x]) => x / photo.width));
    const [top, height] = spanOf(outline.map(([, y]) => y / photo.height));
    Object.assign(button.style, { left, width, top, height });
    return button;
  });
  byId("grid-choices").replaceChildren(...buttons);
}

/** @param {number[]} shares Returns where they start and how far they reach, as CSS lengths. */
function spanOf(shares) {
  const [start, end] = [Math.max(0, Math.min(...shares)), Math.min(1, Math.max(...shares))];
  return [`${100 * start}%`, `${100 * (end - start)}%`];
}
