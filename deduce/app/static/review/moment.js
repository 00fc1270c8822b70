// One moment of a review, on the coach's board: the player tries it, and then it is told.
import { call } from "../api.js";
import { assemblePicture, drawPosition, drawSquare, frames } from "../board/draw-position.js";
import { CancellableTask } from "../cancellable.js";
import * as card from "../coach/card.js";
import { hintLabel } from "../coach/show-hint.js";
import { drillState } from "../course/drill.js";
import { byId } from "../dom.js";
import { Game, markingsIn, OPEN } from "../game.js";
import { knownSolution, wrongSquares } from "../play/solution.js";
import { t } from "../words.js";
import { noteTry } from "./fetch-review.js";

/** @import { Moment, Slide } from "../api.js" */
/** @import { Offer } from "../dom.js" */
/** @import { Mark, Place } from "../game.js" */
/** @import { PlayScreen } from "../play/play-screen.js" */

/**
 * @typedef {object} Setting
 * @property {string} name Stands over the board.
 * @property {Place[]} solution
 * @property {Offer} onward
 * @property {() => void} exit
 */

// A right mark is taken as meant only if no second tap changes it within this time.
const SECOND_TAP_MS = 500;
const ANSWER_DEPTH = 2;
/** These ask for any way on, so another idea than the coach's will do. */
const OPEN_QUESTIONS = ["trial", "pause", "stop", "leap"];

export class MomentTry {
  /** How many hints have been shown. */
  #hints = 0;
  #judging = new CancellableTask(() => {});

  /**
   * @param {PlayScreen} screen
   * @param {Moment} moment
   * @param {Setting} setting
   */
  constructor(screen, moment, setting) {
    this.screen = screen;
    this.moment = moment;
    this.setting = setting;
    const { shaded, circled, goal } = moment;
    this.drill = { technique: "", rule: "", goal, solution: setting.solution };
    this.attempt = new Game({
      ...screen.game.puzzle,
      shaded,
      circled,
      notes: [],
      drill: this.drill,
    });
    this.given = this.attempt.marksAfter(0);
  }

  start() {
    const { board, coach } = this.screen;
    const { name, exit, onward } = this.setting;
    const undo = () => {
      this.attempt.goTo(this.attempt.made - 1);
      this.#judge();
    };
    coach.offerLesson(null);
    coach.slides.lend(name, { exit, bar: "trying", keys: { h: this.#hint, z: undo } });
    coach.slides.onMark = this.#mark;
    board.grid.ariaReadOnly = "false";
    byId("skip-moment").onclick = onward.act;
    byId("tell-moment").onclick = () => this.#tell();
    byId("hint-moment").onclick = this.#hint;
    this.#show();
    card.makeRoomFor("said");
    board.zoom.bringIntoView(this.moment.hints[ANSWER_DEPTH].slides[0].views[0]);
  }

  get #ownSquares() {
    return [...this.given.keys()].filter(
      (square) => this.given[square] !== this.attempt.marks[square],
    );
  }

  /** @type {(square: number, choose: (old: Mark) => Mark) => void} */
  #mark = (square, choose) => {
    if (this.given[square] !== OPEN) return;
    this.attempt.play([[square, choose(this.attempt.marks[square])]]);
    this.#judge();
  };

  #hint = () => {
    if (this.#hints === ANSWER_DEPTH) return this.#tell();
    const { slides, hint } = this.moment.hints[this.#hints];
    this.#hints += 1;
    this.screen.recorder?.pointAt(this.moment.goal);
    this.screen.coach.offerLesson(hint.technique);
    this.#show();
    card.makeRoomFor("said");
    this.screen.board.zoom.bringIntoView(slides[0].views[1]);
  };

  /** @param {string} [verdict] Takes the place of the heading. */
  #show(verdict, wrong = /** @type {number[]} */ ([])) {
    const { attempt, moment, screen } = this;
    const [hint, trial] = [moment.hints[this.#hints - 1], this.#ownSquares];
    const asked = moment.kind === "mistake" ? moment.goal.map(attempt.square) : [];
    const words = hint?.slides[0] ?? { heading: moment.title, text: moment.question };
    if (hint) {
      const [{ parts, squares }] = hint.slides;
      const own = trial.map((square) => drawSquare(attempt, square, true));
      const over = own.join("") + frames(attempt, asked);
      screen.board.paint(assemblePicture(hint.parts, parts), squares, over);
    } else screen.board.draw(attempt, { trial, wrong, framed: asked });
    card.say({ ...words, heading: verdict ?? words.heading });
    byId("hint-moment").textContent = hintLabel(this.#hints);
  }

  async #judge() {
    const { attempt } = this;
    const [state, solution] = [drillState(attempt, this.drill), knownSolution(attempt)];
    const verdicts = {
      waiting: undefined,
      done: undefined,
      halfway: t("Tap it again if you mean the other mark."),
      wrong: t("Not that mark. Tap again to change it."),
      other: t("Right, but there is more to find."),
    };
    this.#show(
      verdicts[state],
      solution && state === "wrong" ? wrongSquares(attempt, solution) : [],
    );
    const isFound = await this.#judging.run(
      async (signal) => {
        await new Promise((resume) => setTimeout(resume, SECOND_TAP_MS));
        signal.throwIfAborted();
        return state === "done" || (state === "other" && (await this.#isAnotherIdea(signal)));
      },
      // Without the engine, the coach's own move is still recognised.
      () => {},
    );
    if (isFound && this.screen.coach.slides.onMark === this.#mark)
      this.#tell(state === "done" ? t("That is the move!") : t("That works too!"));
  }

  /** @param {AbortSignal} signal */
  async #isAnotherIdea(signal) {
    if (!OPEN_QUESTIONS.includes(this.moment.kind)) return false;
    const { grid, labels, unsure, shaded, circled } = this.attempt.puzzle;
    const moves = this.attempt.moves.slice(0, this.attempt.made).map(markingsIn);
    const body = { grid, labels, unsure, shaded, circled, moves, with_hints: false };
    const { marks } = await call("page/review", body, signal);
    return marks.some((mark) => mark.counts_as === "found");
  }

  /** @param {string} [praise] If the player found the move. */
  #tell(praise) {
    const { attempt, moment, screen, setting } = this;
    const { slides, parts, notes, marks } = moment.hints[ANSWER_DEPTH];
    if (screen.saved) noteTry(screen.saved, moment, Boolean(praise) && !this.#hints);
    screen.recorder?.tell(moment.goal);
    if (!praise) attempt.goTo(0);
    const framed = praise || !moment.square ? [] : [attempt.square(moment.square)];
    /** @type {Slide} */
    const opening = {
      ...slides[0],
      heading: praise ?? moment.title,
      text: moment.text,
      spoken: "",
      note: t("Press Next to see why."),
      parts: String(parts.length),
      squares: [],
      supposing: false,
      notes: [],
    };
    /** @param {1 | -1} by */
    const turn = (by) => () => screen.coach.slides.turn(by);
    screen.coach.offerLesson(moment.technique);
    screen.coach.slides.start({
      name: setting.name,
      slides: [opening, ...slides],
      parts: [...parts, drawPosition(attempt, { trial: this.#ownSquares, framed })],
      notes: notes.map((note) => ({ ...note, slide: note.slide + 1 })),
      marks,
      outline: [],
      offers: () => [],
      apply: setting.onward,
      aside: { exit: setting.exit, keys: { arrowleft: turn(-1), arrowright: turn(1) } },
    });
  }
}
