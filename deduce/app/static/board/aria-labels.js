// Builds the label that a screen reader reads for a square, as in "3, shaded, row 1, column 2".
import { series, t } from "../words.js";

/** @import { Game } from "../game.js" */

const STATES = {
  // Translators: Said of a square that has no mark yet.
  open: () => t("open"),
  // Translators: Said of a square.
  shaded: () => t("shaded"),
  // Translators: Said of a square.
  circled: () => t("circled"),
  supposedShaded: () => t("shaded in pencil"),
  supposedCircled: () => t("circled in pencil"),
  trial: () => t("in the trial"),
  broken: () => t("breaks a rule"),
  // Translators: Said of a square whose mark is a mistake.
  wrong: () => t("wrong"),
  // Translators: Said of a square.
  cutOff: () => t("cut off"),
  // Translators: Said of a square.
  framed: () => t("framed"),
  unsure: () => t("hard to read"),
  // Translators: Said of a square.
  suspect: () => t("may be mistyped"),
  // Translators: Said of a square.
  highlighted: () => t("highlighted"),
};

/** @typedef {keyof typeof STATES} State */

/** @type {(game: Game, square: number, states: State[], notes?: string[]) => string} */
export function ariaLabelOf(game, square, states, notes = []) {
  const [row, column] = game.place(square);
  return series([
    // Translators: Said of a square that has no number.
    game.label(square) || t("blank"),
    ...states.map((state) => STATES[state]()),
    ...notes.map((label) => t("note {label}", { label })),
    t("row {row}, column {column}", { row, column }),
  ]);
}
