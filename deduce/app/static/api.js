// Calls the engine's routes, and gives types to the parts of their answers that the page uses.
import { send } from "./transport.js";
import { joined, language, t } from "./words.js";

/** @import { Block } from "./board/zoom.js" */
/** @import { Marking, Place, Puzzle } from "./game.js" */
/** @import { Note } from "./notes.js" */
/** @import { ReadResult } from "./new/read-puzzles.js" */
/** @import { Point } from "./scan/corners.js" */
/** @import { Pixels } from "./scan/pixels.js" */

/**
 * @typedef {object} Hint
 * @property {string} status
 * @property {string} message
 * @property {string | null} technique
 * @property {Place[]} look_at
 * @property {Place[]} evidence
 * @property {{ shade: Place[], circle: Place[] }[]} steps
 * @property {Place[]} mistakes
 * @property {number | null} mistake_count
 * @property {Place[]} undecided
 * @property {Repair[]} repairs
 */

/** @typedef {{ changes: { square: Place, number: number }[] }} Repair */

/**
 * @typedef {object} Verdict
 * @property {"solved" | "many-solutions" | "no-solution" | "gave-up"} status
 * @property {string} message
 * @property {Place[][]} solutions
 * @property {Place[]} conflict
 * @property {Place[]} undecided
 * @property {Repair[]} repairs
 * @property {string[]} [stopped] The optional searches that a limit cut short.
 */

/** @typedef {{ heading?: string, text: string, note?: string, spoken?: string }} Words */

/**
 * One beat with its picture. deduce/render/slides.py describes the fields.
 * @typedef {object} Picture
 * @property {string} parts
 * @property {boolean} supposing
 * @property {Place[]} squares
 * @property {Block[]} views
 * @property {boolean} routine
 * @property {number} made
 * @property {string[]} notes
 * @property {Marking[]} [goal]
 */

/** @typedef {Words & Picture} Slide */

/**
 * @typedef {object} Deck
 * @property {Slide[]} slides
 * @property {string[]} parts
 * @property {Marking[]} marks
 * @property {(Note & { slide: number, proved: number })[]} notes
 * @property {{ heading: string, detail: string, slide: number }[]} outline
 */

/**
 * deduce/models/review.py and deduce/app/review_job.py describe the fields of these four.
 * @typedef {object} ReviewedMark
 * @property {number} move
 * @property {"player" | "hint" | "trial"} origin
 * @property {"wrong" | "routine" | "free" | "idea" | "leap"} verdict
 * @property {string | null} title
 * @property {"found" | "hinted" | "mistake" | null} counts_as
 * @property {number | null} pause
 */

/**
 * @typedef {object} Moment
 * @property {string} kind
 * @property {number} move
 * @property {string} title
 * @property {string} question
 * @property {string} text
 * @property {Place | null} square
 * @property {Place[]} shaded
 * @property {Place[]} circled
 * @property {Place[]} goal
 * @property {string | null} technique
 * @property {string | null} lesson
 * @property {boolean} was_missed
 * @property {Answers["page/hint"][]} hints
 */

/** @typedef {{ lesson: string | null, found: number, hinted: number, missed: number }} FamilyTally */
/** @typedef {Verdict & { marks: ReviewedMark[], moments: Moment[], families: FamilyTally[] }} Review */

/** @typedef {{ slides: (Words & { parts: string })[], parts: string[], size: number[] }} Example */
/** @typedef {{ title: string, example: Example, terms: string[] }} Taught */
/** @typedef {Taught & { name: string, rule: string, proof: string, how_to_find: string }} Variation */
/** @typedef {Taught & { idea: string, spotting: string, technique: string, near_miss: Example, variations: Variation[] }} Lesson */

/**
 * @typedef {{
 *   "api/check": Verdict,
 *   "api/generate": { puzzles: Puzzle[], message: string, conflict: Place[] },
 *   "api/hint": Hint,
 *   "api/parse": { puzzles: Puzzle[] },
 *   "page/drill": Puzzle,
 *   "page/hint": Deck & { hint: Hint },
 *   "page/lessons": Lesson[],
 *   "page/note": Deck,
 *   "page/picture": { puzzle: Puzzle, outline: Point[], grids: Point[][], straightened: Pixels },
 *   "page/rating": Words,
 *   "page/read": ReadResult,
 *   "page/review": Review,
 *   "page/walkthrough": Deck & { repairs: Repair[], solution: Place[] | null },
 * }} Answers
 */

/** The server lacks an optional extra that the request needs, such as the picture reader. */
export class Unsupported extends Error {}

/** The request may succeed if it is sent again later. */
export class Unavailable extends Error {}

/** The request itself is wrong. */
export class Refusal extends Error {}

/**
 * Calls a route in the page's current language, and returns its answer. A body makes it a POST.
 * @template {keyof Answers} Path
 * @param {Path} path
 * @param {object} [body]
 * @param {AbortSignal} [signal] Stops the work too. The call then rejects with the signal's reason.
 * @returns {Promise<Answers[Path]>}
 */
export async function call(path, body, signal) {
  const sent = body
    ? send(path, { ...body, language }, signal)
    : send(`${path}?language=${language}`, undefined, signal);
  const { status, answer } = await sent.catch((error) => {
    signal?.throwIfAborted();
    if (error.isCoachWorking) throw new Unavailable(error.message);
    throw new Unavailable(joined(error.message, t("You can play on without the coach.")));
  });
  if (status === 200) return answer;
  throw failureFor(status, answer.message);
}

/**
 * The error to throw for an HTTP status. The engine translates only its 422 messages, so the others
 * are worded here.
 * @type {(status: number, problem?: string) => Error}
 */
function failureFor(status, problem) {
  if (status === 422 && problem) {
    // Translators: {problem} is one of the engine's errors, which has no capital or full stop.
    return new Refusal(t("The coach cannot do that: {problem}.", { problem }));
  }
  if (status === 413) return new Refusal(t("That is too large for this page."));
  if (status === 503) return new Unavailable(t("The server is busy. Try again in a moment."));
  const message = t("The coach answered with error {status}.", { status });
  if (status === 501) return new Unsupported(message);
  return status >= 500 ? new Unavailable(message) : new Refusal(message);
}
