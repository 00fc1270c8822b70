// What the coach's buttons do.
import { call } from "./api.js";
import * as card from "./card.js";
import { byId } from "./dom.js";
import { CIRCLED, OPEN, SHADED } from "./game.js";
import { openLesson } from "./lessons.js";
import { routineMoves } from "./rules.js";
import { counted } from "./words.js";

/** @import { Answers, Hint } from "./api.js" */
/** @import { Change, Game, Mark, Place } from "./game.js" */

const DEPTHS = ["nudge", "technique", "answer"];
const HINT_LABELS = ["Hint", "Tell me more", "Show the answer"];
const INVITATION =
  "Stuck? Each press of Hint says a little more: where to look, what to use, then the move.";

export class Coach {
  turn = 0;
  depth = 0;
  asking = false;
  /** @type {Hint | undefined} */
  answer;

  /** @param {{ game: Game, changed: (text?: string) => void }} table Told after each move. */
  constructor(table) {
    this.table = table;
    byId("hint").onclick = () => this.hint();
    byId("apply").onclick = () => this.apply();
    byId("check").onclick = () => this.check();
    byId("rewind").onclick = () => this.rewind();
    byId("routine").onclick = () => this.routine();
    byId("why").onclick = () => this.askWhich(!this.asking);
    byId("walk").onclick = () =>
      this.show("page/walkthrough", { ...this.position(), route: "auto" });
    byId("rate").onclick = () =>
      this.show("page/rating", { grid: table.game.puzzle.grid, labels: table.game.puzzle.labels });
    byId("lesson").onclick = () => openLesson(this.answer?.technique);
  }

  position = () => this.table.game.position();

  // After any move, what was said no longer holds, and nor will an answer still on its way.
  reset(text = INVITATION) {
    this.turn += 1;
    this.depth = 0;
    this.offer();
    this.askWhich(false);
    document.body.classList.remove("waiting");
    card.say(text);
  }

  /** @param {Hint} [answer] */
  offer(answer) {
    const applying = document.activeElement === byId("apply");
    this.answer = answer;
    byId("hint").textContent = HINT_LABELS[this.depth];
    byId("apply").hidden = !(answer?.steps.length || answer?.mistakes.length);
    byId("apply").textContent = answer?.mistakes.length ? "Remove it" : "Apply it";
    byId("rewind").hidden = !answer?.mistake_count;
    byId("lesson").hidden = !answer?.technique || ["choice", "no-twin"].includes(answer.technique);
    if (applying) byId("hint").focus();
  }

  /**
   * Gives null if the call failed, or if its answer no longer holds.
   * @template {keyof Answers} Path
   * @param {Path} path
   * @param {object} body
   * @returns {Promise<Answers[Path] | null>}
   */
  async fetch(path, body) {
    const turn = ++this.turn;
    document.body.classList.add("waiting");
    const answer = await call(path, body).catch((error) => error);
    if (turn !== this.turn) return null;
    document.body.classList.remove("waiting");
    if (!(answer instanceof Error)) return answer;
    card.complain(answer);
    return null;
  }

  /**
   * @param {"page/hint" | "page/rating" | "page/walkthrough"} path
   * @param {object} body
   */
  async show(path, body, nextDepth = 0) {
    const answer = await this.fetch(path, body);
    if (!answer) return;
    this.depth = ["hint", "mistake"].includes(answer.hint?.status ?? "") ? nextDepth : 0;
    this.offer(answer.hint);
    card.present(answer);
  }

  hint() {
    const { game } = this.table;
    const near = game.moves[game.made - 1]?.[0].slice(0, 2);
    return this.show(
      "page/hint",
      { ...this.position(), depth: DEPTHS[this.depth], near },
      (this.depth + 1) % DEPTHS.length,
    );
  }

  check = () => this.show("page/hint", { ...this.position(), depth: "check" });

  /** @param {boolean} asking */
  askWhich(asking) {
    // The board may be showing a slide, and the question is about the player's own position.
    if (asking) this.table.changed();
    this.asking = asking;
    byId("why").ariaPressed = String(asking);
    document.body.classList.toggle("asking", asking);
    if (asking) card.say("Pick the square that you wonder about.", "Why this square?");
  }

  /** @param {number} square */
  why(square) {
    this.askWhich(false);
    return this.show("page/hint", { ...this.position(), why: this.table.game.place(square) });
  }

  apply() {
    if (!this.answer) return;
    const { game } = this.table,
      { steps, mistakes } = this.answer;
    // A player who only shades is not given circles, unless they asked about one.
    const circles =
      game.marks.includes(CIRCLED) || !game.marks.includes(SHADED) || !steps.at(-1)?.shade.length;
    /** @type {(places: Place[], mark: Mark) => Change[]} */
    const marking = (places, mark) => places.map((place) => [game.square(place), mark]);
    game.play(
      mistakes.length
        ? marking(mistakes, OPEN)
        : steps.flatMap((step) => [
            ...marking(step.shade, SHADED),
            ...marking(circles ? step.circle : [], CIRCLED),
          ]),
    );
    this.table.changed();
  }

  routine() {
    const moved = this.table.game.play(routineMoves(this.table.game));
    this.table.changed(
      moved
        ? "Done: the neighbours of shades are circled, and the twins of circles are shaded."
        : "There is no routine move here. The next one takes an idea.",
    );
  }

  async rewind() {
    const { game } = this.table,
      from = game.made;
    // An earlier position may hold a mistake that was put right later, so each is checked in turn.
    let answer = await this.fetch("api/hint", this.position());
    while (answer?.status === "mistake") {
      /** @type {Change[]} */
      const wrong = answer.mistakes.map((place) => [
        game.square(place),
        game.marks[game.square(place)],
      ]);
      const stillWrong = () => wrong.filter(([square, mark]) => game.marks[square] === mark);
      // Undoing cannot reach a wrong mark that came with the puzzle, so that one is just removed.
      const inherited = game.marksAfter(0);
      while (stillWrong().some(([square, mark]) => inherited[square] !== mark))
        game.goTo(game.made - 1);
      const undone = from - game.made;
      game.play(stillWrong().map(([square]) => [square, OPEN]));
      this.table.changed(
        undone > 0
          ? `Back ${counted(undone, "move")}. Everything here is right.`
          : "The wrong marks that came with the puzzle are gone. Everything here is right.",
      );
      answer = await this.fetch("api/hint", this.position());
    }
    if (answer?.status === "gave-up") card.say(answer.message);
  }
}
