// Asks the engine to review a game, and keeps with the game what "What to practise" needs of that.
import { call } from "../api.js";
import { metadataOf, updateMetadata } from "../storage/game-metadata.js";
import { logOf } from "./log.js";

/** @import { FamilyTally, Moment, Review } from "../api.js" */
/** @import { SavedGame } from "../shelf/saved-game.js" */
/** @import { LogEntry } from "./log.js" */

/** @typedef {Review & { log: LogEntry[] }} ReviewedGame */

/**
 * @typedef {object} Tally
 * @property {string} of The version of the game that was counted.
 * @property {FamilyTally[]} families
 * @property {{ moment: string, lesson: string }[]} misses The moments that are worth another try.
 */

/** @param {SavedGame} saved */
const versionOf = ({ record }) => `${record.played} ${record.made}/${record.moves.length}`;

/** @param {Moment} moment */
export const momentKey = ({ kind, move }) => `${kind} ${move}`;

/**
 * A review that is only counted, and not shown, needs no hints and no search for a mistyped number.
 * @type {(saved: SavedGame, isShown: boolean, signal: AbortSignal) => Promise<ReviewedGame>}
 */
export async function fetchReview(saved, isShown, signal) {
  const [log, of] = [logOf(saved), versionOf(saved)];
  const { grid, labels, unsure, shaded, circled } = saved.game.puzzle;
  const [moves, seconds, origins] = [0, 1, 2].map((field) => log.map((entry) => entry[field]));
  const game = { grid, labels, unsure, shaded, circled, moves, seconds, origins };
  const review = await call(
    "page/review",
    { ...game, with_hints: isShown, repair: isShown },
    signal,
  );
  const misses = review.moments.flatMap((moment) =>
    moment.was_missed && moment.lesson ? { moment: momentKey(moment), lesson: moment.lesson } : [],
  );
  updateMetadata(saved, { tally: { of, families: review.families, misses } });
  return { ...review, log };
}

/**
 * The stored tally, or null if it is missing, damaged or from before the latest move.
 * @type {(saved: SavedGame) => Tally | null}
 */
export function tallyOf(saved) {
  const { of, families, misses } = Object(metadataOf(saved).tally);
  /** @param {FamilyTally | null} family */
  const isCounted = (family) =>
    family && [family.found, family.hinted, family.missed].every(Number.isInteger);
  const isWhole =
    Array.isArray(families) &&
    families.every(isCounted) &&
    Array.isArray(misses) &&
    misses.every(Boolean);
  return isWhole && of === versionOf(saved) ? { of, families, misses } : null;
}

/**
 * When the player last went back to a moment, if they have, and whether they found it unaided.
 * @type {(saved: SavedGame, moment: string) => { at: string, found: boolean } | undefined}
 */
export const lastTry = (saved, moment) => metadataOf(saved).tried[moment];

/** @type {(saved: SavedGame, moment: Moment, found: boolean) => void} */
export function noteTry(saved, moment, found) {
  const latest = { [momentKey(moment)]: { at: new Date().toISOString(), found } };
  updateMetadata(saved, { tried: { ...metadataOf(saved).tried, ...latest } });
}
