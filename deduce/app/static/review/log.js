// A game's log: every change of its marks, undone ones too. docs/page.md has the format.
import { isMarking, markingsIn } from "../game.js";
import { metadataOf } from "../storage/game-metadata.js";

/** @import { Game, Mark, Marking } from "../game.js" */
/** @import { GameRecord } from "../shelf/record.js" */
/** @import { SavedGame } from "../shelf/saved-game.js" */
/** @typedef {"player" | "hint" | "trial"} Origin */
/** @typedef {[markings: Marking[], seconds: number | null, origin: Origin]} LogEntry */

const ORIGINS = ["player", "hint", "trial"];

/** @type {(log: unknown[], game: Game) => log is LogEntry[]} */
function isLog(log, { height, width }) {
  let latest = 0;
  return log.every((entry) => {
    const [markings, seconds, origin] = Array.isArray(entry) ? entry : [];
    if (seconds !== null && !(Number.isFinite(seconds) && seconds >= latest)) return false;
    latest = seconds ?? latest;
    return (
      ORIGINS.includes(origin) &&
      Array.isArray(markings) &&
      markings.every((marking) => isMarking(marking, height, width))
    );
  });
}

/**
 * The stored log. A game that has none, or a damaged one, gets the record's moves with no times.
 * @type {(saved: SavedGame, record: GameRecord) => LogEntry[]}
 */
export function storedLog(saved, { moves, made }) {
  const { log, trial } = metadataOf(saved);
  if (log.length && isLog(log, saved.game)) return log;
  return moves
    .slice(0, made)
    .map((move, at) => [markingsIn(move), null, at < (trial ?? made) ? "player" : "trial"]);
}

/** @type {(game: Game, log: LogEntry[]) => Mark[]} */
export function marksAtEndOf(game, log) {
  const marks = game.marksAfter(0);
  for (const [markings] of log)
    for (const [row, column, mark] of markings) marks[game.square([row, column])] = mark;
  return marks;
}

/**
 * The markings that lead from the end of the log to the game's position.
 * @type {(game: Game, log: LogEntry[]) => Marking[]}
 */
export function changesSince(game, log) {
  const logged = marksAtEndOf(game, log);
  return game.marks.flatMap((mark, square) =>
    mark === logged[square] ? [] : [[...game.place(square), mark]],
  );
}

/**
 * The whole log. What the stored one lacks, as when storage was full, is one last entry.
 * @type {(saved: SavedGame) => LogEntry[]}
 */
export function logOf(saved) {
  const log = storedLog(saved, saved.record);
  const missing = changesSince(saved.game, log);
  const origin = metadataOf(saved).trial === null ? "player" : "trial";
  return missing.length ? [...log, [missing, null, origin]] : log;
}
