// What the coach's buttons do.
import { call } from "../api.js";
import { assemblePicture, drawSquare } from "../board/draw-position.js";
import { CancellableTask } from "../cancellable.js";
import { byId, keepingFocus } from "../dom.js";
import { CIRCLED, OPEN, SHADED } from "../game.js";
import { judge, solutionOf } from "../play/solution.js";
import { routineMoves } from "../rules.js";
import { t, tn } from "../words.js";
import * as card from "./card.js";
import { showWaiting } from "./readiness.js";
import { repairOffers } from "./repairs.js";
import { rewound } from "./rewind.js";
import { SlideShow } from "./slides.js";

/** @import { Hint, Repair } from "../api.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Change, Game, Mark, Place, Puzzle } from "../game.js" */
/** @import { PlayScreen } from "../play/play-screen.js" */

const DEPTHS = ["nudge", "technique", "answer"];
const WITHOUT_LESSON = ["choice", "no-twin"];

export class Coach {
  /** @type {((square: number) => unknown) | null} What a tap does instead of marking. */
  asking = null;
  /** Whether the board has a hint drawn on it. */
  pointing = false;
  /** @type {WeakSet<Game>} Games in which the coach has revealed a move. */
  helped = new WeakSet();
  /** @type {(technique: string) => void} */
  onLesson = () => {};
  /** @type {(grid: Puzzle["grid"]) => void} */
  onRepair = () => {};

  #depth = 0;
  task = new CancellableTask(showWaiting);
  /**
   * @type {WeakSet<Game>} Games that are known to have a solution. The slow search for a mistyped
   *   number is skipped for them.
   */
  #solvable = new WeakSet();

  /**
   * @param {PlayScreen} screen
   * @param {Board} board
   */
  constructor(screen, board) {
    this.screen = screen;
    this.slides = new SlideShow(board);
  }

  /** Clears the hint and cancels any request, since a move makes both out of date. */
  reset() {
    this.stop();
    this.asking = null;
    this.pointing = false;
    document.body.classList.remove("asking");
    this.slides.close();
    this.#offerNext(0, null);
  }

  stop = () => this.task.stop();

  hint() {
    const { game } = this.screen;
    const near = game.moves[game.made - 1]?.[0].slice(0, 2);
    return this.#ask({ depth: DEPTHS[this.#depth], near }, (this.#depth + 1) % DEPTHS.length);
  }

  check = () => this.#ask({ depth: "check" });

  /** @param {number} square */
  why = (square) => this.#ask({ why: this.screen.game.place(square) });

  /**
   * Asks the player to tap a square. That tap calls `then`, and marks nothing.
   * @param {string} heading
   * @param {(square: number) => unknown} then
   */
  askWhich(heading, then) {
    this.screen.changed({
      heading,
      text: t("Tap the square that you wonder about. It will not be marked."),
      offers: [{ label: t("Cancel"), act: () => this.screen.changed() }],
    });
    this.asking = then;
    document.body.classList.add("asking");
    this.screen.board.moveTo(this.screen.board.focused);
  }

  /** @param {number} square */
  async checkSquare(square) {
    const { game } = this.screen;
    const name = { square: game.name(square) };
    const offers = [{ label: t("Tell me why"), act: () => this.why(square) }];
    if (game.marks[square] === OPEN)
      return this.#tell({
        text: t("{square} has no mark to check. Shade or circle it first.", name),
      });
    const solution = await this.task.run((signal) => solutionOf(game, signal), card.showError);
    if (!solution) return;
    if (!solution.shaded) return this.check();
    const remarks = {
      right: { text: t("Your mark on {square} is right.", name) },
      wrong: { text: t("Your mark on {square} is wrong.", name), offers },
      either: { text: t("This puzzle has several solutions, and they differ on {square}.", name) },
    };
    this.#tell(remarks[judge(game, solution, square)]);
    this.screen.board.flag("lit", [square]);
  }

  async walk() {
    const body = { ...this.screen.game.position(), route: "auto", repair: this.#mayBeMistyped() };
    const answer = await this.task.run(
      (signal) => call("page/walkthrough", body, signal),
      card.showError,
    );
    if (!answer) return;
    this.screen.changed();
    this.helped.add(this.screen.game);
    this.slides.start({ ...answer, name: t("Walkthrough"), offers: this.#repairs(answer.repairs) });
  }

  async rate() {
    const { grid, labels } = this.screen.game.puzzle;
    const words = await this.task.run(
      (signal) => call("page/rating", { grid, labels }, signal),
      card.showError,
    );
    if (words) this.#tell(words);
  }

  routine() {
    const moved = this.screen.game.play(routineMoves(this.screen.game));
    if (moved) this.helped.add(this.screen.game);
    this.screen.changed({
      text: moved
        ? t("Done: the neighbours of shades are circled, and the twins of circles are shaded.")
        : t("There is no routine move here. The next one takes an idea."),
    });
  }

  /**
   * Returns to the player's own board and shows a message, even if the puzzle is solved.
   * @param {card.Remark} remark
   */
  #tell(remark) {
    this.screen.changed();
    card.say(remark);
  }

  #mayBeMistyped = () => !this.#solvable.has(this.screen.game);

  /** @param {Repair[]} [repairs] */
  #repairs = (repairs = []) => repairOffers(this.screen.game, repairs, this.onRepair);

  /**
   * @param {number} depth
   * @param {string | null} technique
   */
  #offerNext(depth, technique) {
    this.#depth = depth;
    byId("hint").textContent = [t("Hint"), t("Tell me more"), t("Show the answer")][depth];
    const none = !technique || WITHOUT_LESSON.includes(technique);
    keepingFocus(
      () => byId("lesson").toggleAttribute("hidden", none),
      () => byId("words"),
    );
    byId("lesson").onclick = () => this.onLesson(technique ?? "");
  }

  /** @param {object} question */
  async #ask(question, nextDepth = 0) {
    const { game, board } = this.screen;
    const body = { ...game.position(), ...question, repair: this.#mayBeMistyped() };
    const answer = await this.task.run((signal) => call("page/hint", body, signal), card.showError);
    if (!answer) return;
    const { hint, slides, parts } = answer;
    const goesOn = ["hint", "mistake"].includes(hint.status);
    if (goesOn) this.#solvable.add(game);
    this.screen.changed();
    this.#offerNext(goesOn ? nextDepth : 0, hint.technique);
    const offers = this.#repairs(hint.repairs);
    if (hint.mistake_count)
      offers.push({
        id: "rewind",
        label: t("Go back to before my first mistake"),
        act: () => this.#rewind(),
      });
    if (hint.steps.length || hint.mistakes.length) {
      const label = hint.mistakes.length
        ? // Translators: On a button. What is removed is the wrong marks.
          tn(hint.mistakes.length, "Remove it", "Remove them")
        : t("Apply it");
      const apply = { label, act: () => this.#apply(hint) };
      if (!hint.mistakes.length) this.helped.add(game);
      return this.slides.start({ ...answer, name: t("The coach's board"), offers, apply });
    }
    // This hint has no move to step through, so draw it on the player's board, and play goes on.
    const trial = this.screen.trial.squares().map((square) => drawSquare(game, square, true));
    this.pointing = true;
    board.paint(assemblePicture(parts, slides[0].parts), trial.join(""));
    card.say({ ...slides[0], offers });
  }

  /** @param {Hint} hint */
  #apply({ steps, mistakes }) {
    const { game } = this.screen;
    // A player who only shades is not given circles, unless they asked about one.
    const circles =
      game.marks.includes(CIRCLED) || !game.marks.includes(SHADED) || !steps.at(-1)?.shade.length;
    /** @type {(places: Place[], mark: Mark) => Change[]} */
    const marking = (places, mark) => places.map((place) => [game.square(place), mark]);
    this.screen.play(
      mistakes.length
        ? marking(mistakes, OPEN)
        : steps.flatMap((step) => [
            ...marking(step.shade, SHADED),
            ...marking(circles ? step.circle : [], CIRCLED),
          ]),
    );
  }

  async #rewind() {
    const { game } = this.screen;
    const back = await this.task.run((signal) => rewound(game, signal), card.showError);
    if (!back) return;
    game.moves = back.game.moves;
    game.goTo(back.game.made);
    this.screen.changed({
      text: back.undone
        ? tn(
            back.undone,
            "Back {count} move. Everything here is right.",
            "Back {count} moves. Everything here is right.",
          )
        : t("The wrong marks that came with the puzzle are gone. Everything here is right."),
    });
  }
}
