// The steps of the tutorial, all on one small grid. Squares are counted from 0.
import { t } from "../words.js";

/** @import { Mark } from "../game.js" */

/**
 * @typedef {object} Step
 * @property {string} heading
 * @property {string} text
 * @property {string} task
 * @property {[square: number, mark: Mark]} [goal]
 * @property {number[]} [framed]
 * @property {number[]} [highlighted]
 * @property {string} [halfway] Said when the goal's square has the wrong mark so far, in place of
 *   the usual words.
 * @property {[square: number, why: string]} [trap] A wrong shade that is worth seeing.
 */

export const GRID = [
  [1, 2, 3, 2],
  [3, 4, 1, 4],
  [2, 3, 4, 1],
  [3, 1, 2, 4],
];

/** @type {(circleFirst: boolean) => Step[]} */
export const steps = (circleFirst) => [
  {
    heading: t("Rule 1: no twins"),
    text: t(
      "Equal numbers in one row or column are twins. Shade squares until no twins are left unshaded.",
    ),
    task: circleFirst
      ? t("The top row has two 2s. Tap the framed one twice to shade it.")
      : t("The top row has two 2s. Tap the framed one to shade it."),
    goal: [1, "shaded"],
    framed: [1],
  },
  {
    heading: t("Rule 2: shades never share a side"),
    text: t("So the 4 under your shade must stay unshaded. You can note that with a circle."),
    task: circleFirst
      ? t("Tap the framed 4 to circle it.")
      : t("Tap the framed 4 twice to circle it."),
    halfway: t("Now two shades share a side, which breaks the rule. Tap it once more."),
    goal: [5, "circled"],
    framed: [5],
  },
  {
    heading: t("One mark leads to the next"),
    text: t("The circled 4 stays unshaded, so its twin cannot."),
    task: t("Find the other 4 in that row, and shade it."),
    goal: [7, "shaded"],
  },
  {
    heading: t("Changing your mind"),
    text: circleFirst
      ? t(
          "One tap circles, a second shades, and a third clears. Circles are only notes, and you can win without them.",
        )
      : t(
          "One tap shades, a second circles, and a third clears. Circles are only notes, and you can win without them.",
        ),
    task: circleFirst ? t("Tap your circle twice to clear it.") : t("Tap your circle to clear it."),
    goal: [5, "open"],
    framed: [5],
  },
  {
    heading: t("Rule 3: the rest stays in one piece"),
    text: t(
      "You must be able to walk between all the unshaded squares, going up, down, left and right.",
    ),
    task: t("The left column has two 3s. Shade the one that cuts nothing off."),
    goal: [12, "shaded"],
    highlighted: [4, 12],
    trap: [4, t("That would cut off the 1 in the corner. Try the other 3.")],
  },
  {
    heading: t("Solved!"),
    text: t(
      "Those are all the rules. When you are stuck, press Hint. Learn has lessons, drills and levels that get harder.",
    ),
    task: "",
  },
];
