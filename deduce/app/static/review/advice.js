// Adds up the games' tallies, and chooses the one thing to practise next.
import { FAMILIES } from "../course/levels.js";
import { isDone } from "../course/progress.js";
import { readValue } from "../storage/values.js";
import { lastTry } from "./fetch-review.js";

/** @import { SavedGame } from "../shelf/saved-game.js" */
/** @import { Tally } from "./fetch-review.js" */

/** @typedef {{ saved: SavedGame, tally: Tally }} Counted */
/** @typedef {{ lesson: string, found: number, hinted: number, missed: number, total: number }} Standing */
/**
 * @typedef {{ kind: "lesson" | "drill" | "puzzle", family: Standing }
 *   | { kind: "position", family: Standing, saved: SavedGame, moment: string }} Advice
 */

const FEWEST_TO_TELL = 5;
const GOOD_SHARE = 0.75;
const DAY_MS = 86_400_000;
// A position comes back once it has had time to be forgotten, and much later if it was solved.
const DAYS_AFTER_A_MISS = 2;
const DAYS_AFTER_A_FIND = 30;
/** Routine moves are no ideas, so they are never counted. */
const ROUTINE_LESSON = "twin-shading";

/** @type {(games: Counted[]) => Standing[]} Each family, by its lesson, in the order of learning. */
export function standingsOf(games) {
  const tallies = games.flatMap(({ tally }) => tally.families);
  return Object.keys(FAMILIES)
    .filter((lesson) => lesson !== ROUTINE_LESSON)
    .map((lesson) => {
      const own = tallies.filter((tally) => tally.lesson === lesson);
      const [found, hinted, missed] = /** @type {const} */ (["found", "hinted", "missed"]).map(
        (field) => own.reduce((sum, tally) => sum + tally[field], 0),
      );
      return { lesson, found, hinted, missed, total: found + hinted + missed };
    });
}

/** @param {Standing} family */
export const isKnown = ({ total }) => total >= FEWEST_TO_TELL;

/** @param {Standing} family */
export const isWeak = (family) => isKnown(family) && family.found < GOOD_SHARE * family.total;

/**
 * The family that the player finds least often, if any is weak. Otherwise the first of which too
 * little is known.
 * @param {Standing[]} families
 */
function focusAmong(families) {
  const known = families.filter(isKnown).sort((a, b) => a.found / a.total - b.found / b.total);
  return known.find(isWeak) ?? families.find((family) => !isKnown(family)) ?? known[0];
}

/** @type {(saved: SavedGame, moment: string) => boolean} */
function isDue(saved, moment) {
  const tried = lastTry(saved, moment);
  const days = (Date.now() - Date.parse(tried?.at ?? saved.record.played)) / DAY_MS;
  return days >= (tried?.found ? DAYS_AFTER_A_FIND : DAYS_AFTER_A_MISS);
}

/** @type {(games: Counted[], families: Standing[]) => Advice} */
export function adviceFor(games, families) {
  const focus = focusAmong(families);
  const needsLesson = !isDone(focus.lesson) && (isWeak(focus) || !focus.found);
  if (needsLesson && isWeak(focus)) return { kind: "lesson", family: focus };
  const due = games.flatMap(({ saved, tally }) =>
    tally.misses.flatMap(({ moment, lesson }) => {
      const family = families.find((one) => one.lesson === lesson);
      return family && isDue(saved, moment) ? { family, saved, moment } : [];
    }),
  );
  // A weak family is not put off for a position about another.
  const position = due.find(({ family }) => family === focus) ?? (isWeak(focus) ? null : due[0]);
  if (position) return { kind: "position", ...position };
  if (needsLesson) return { kind: "lesson", family: focus };
  // Drills are not counted, so a drill is followed by a puzzle, which is.
  const wasDrilled = readValue("progress").drilled === focus.lesson;
  return { kind: isWeak(focus) && !wasDrilled ? "drill" : "puzzle", family: focus };
}
