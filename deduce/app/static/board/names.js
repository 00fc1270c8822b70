// What a screen reader calls a square: a list of whole labels.
import { t } from "../words.js";

/** @import { Game } from "../game.js" */

const STATES = {
  open: () => t("open"),
  shaded: () => t("shaded"),
  circled: () => t("circled"),
  supposedShaded: () => t("shaded in pencil"),
  supposedCircled: () => t("circled in pencil"),
  trial: () => t("in the trial"),
  broken: () => t("breaks a rule"),
  wrong: () => t("wrong"),
  cutOff: () => t("cut off"),
  framed: () => t("framed"),
  unsure: () => t("hard to read"),
  highlighted: () => t("highlighted"),
};

/** @typedef {keyof typeof STATES} State */

/** @type {(game: Game, square: number, states: State[]) => string} */
export function nameOf(game, square, states) {
  const [row, column] = game.place(square);
  return [
    game.label(square) || t("blank"),
    ...states.map((state) => STATES[state]()),
    t("row {row}, column {column}", { row, column }),
  ].join(", ");
}
