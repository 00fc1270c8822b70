// The strip of a solve from start to end, its key, and the same in words for a screen reader.
import { element } from "../dom.js";
import { joined, series, t } from "../words.js";

/** @import { ReviewedMark } from "../api.js" */
/** @import { ReviewedGame } from "./fetch-review.js" */
/** @typedef {{ style: string, label: string, moves: number[] }} Events */

/** @type {(review: ReviewedGame) => Events[]} */
function eventsIn({ marks, log }) {
  /** @param {(mark: ReviewedMark) => boolean} test */
  const movesWith = (test) => marks.filter(test).map(({ move }) => move);
  /** @param {ReviewedMark["counts_as"]} kind */
  const counted = (kind) => movesWith((mark) => mark.counts_as === kind);
  const helped = [...new Set(movesWith((mark) => mark.origin === "hint"))];
  const trials = log.flatMap(([, , origin], at) =>
    origin === "trial" && log[at - 1]?.[2] !== "trial" ? at + 1 : [],
  );
  return [
    { style: "found", label: t("Ideas found"), moves: counted("found") },
    { style: "hinted", label: t("Moves with help"), moves: helped },
    { style: "mistake", label: t("Mistakes"), moves: counted("mistake") },
    // Translators: Times when the player thought for long.
    { style: "pause", label: t("Pauses"), moves: movesWith(({ pause }) => pause !== null) },
    { style: "tried", label: t("Trials"), moves: trials },
  ];
}

/** @type {(className: string, share: number) => HTMLElement} */
function placed(className, share) {
  const made = element("span", { className });
  made.style.setProperty("--at", String(share));
  return made;
}

/** @param {ReviewedGame} review */
export const timelineOf = (review) =>
  element(
    "div",
    { className: "timeline", ariaHidden: "true" },
    ...eventsIn(review).flatMap(({ style, moves }) =>
      moves.map((move) => placed(`sign ${style}`, move / review.log.length)),
    ),
  );

/** @param {ReviewedGame} review The number of each moment, to stand over its place on the strip. */
export function pinsOf({ moments, log }) {
  let least = "0px";
  const pins = moments.map(({ move }, at) => {
    const pin = element("span", { className: "pin" }, String(at + 1));
    // Pins that would cover each other stand side by side.
    const most = `100% - ${moments.length - 1 - at} * var(--pin)`;
    const left = `clamp(${least}, ${(100 * move) / log.length}%, ${most})`;
    pin.style.left = left;
    least = `${left} + var(--pin)`;
    return pin;
  });
  return element("div", { className: "pins" }, ...pins);
}

/** @param {ReviewedGame} review Pauses are left out if no time is known, and trials if none was made. */
export function keyOf(review) {
  const isTimed = review.log.some(([, seconds]) => seconds !== null);
  return eventsIn(review)
    .filter(({ style, moves }) => moves.length || (style === "pause" ? isTimed : style !== "tried"))
    .map(({ style, label, moves }) =>
      element(
        "li",
        {},
        element("span", { className: `sign ${style}` }),
        element("span", {}, label),
        element("b", {}, String(moves.length)),
      ),
    );
}

/** @param {ReviewedGame} review */
export const spokenTimeline = (review) =>
  joined(
    t("The solve, from move 1 to move {last}.", { last: review.log.length }),
    ...eventsIn(review).map(({ label, moves }) =>
      // Translators: For a screen reader, as in "Mistakes, by move: 4, 17."
      moves.length
        ? t("{what}, by move: {moves}.", { what: label, moves: series(moves.map(String)) })
        : "",
    ),
  );
