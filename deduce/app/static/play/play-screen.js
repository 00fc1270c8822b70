// The playing screen: holds the current game, and keeps the board, the coach and the shelf in step
// with it.
import { Board } from "../board/board.js";
import { CancellableTask } from "../cancellable.js";
import * as card from "../coach/card.js";
import { Coach } from "../coach/coach.js";
import { suspectsIn } from "../coach/repairs.js";
import { byId, setText } from "../dom.js";
import { SHADED } from "../game.js";
import { inspect } from "../rules.js";
import * as shelf from "../shelf/shelf.js";
import { updateWarning } from "../shelf/warning.js";
import { settings } from "../storage/settings.js";
import { retryValues } from "../storage/values.js";
import { titleOf } from "../titles.js";
import { t, toTranslate } from "../words.js";
import { NumberFinder } from "./number-finder.js";
import { Recorder } from "./recorder.js";
import { knownSolution, solutionOf, wrongSquares } from "./solution.js";
import { showStatus } from "./status.js";
import { Trial } from "./trial.js";

/** @import { Change } from "../game.js" */
/** @import { Note } from "../notes.js" */
/** @import { SavedGame, SyncChange } from "../shelf/saved-game.js" */

const SECOND_TAP_MS = 700;
const SYNC_MESSAGES = {
  followed: () => t("This game moved on in another tab, and the board has followed."),
  diverged: () => t("Another tab played this game differently. Both versions are on your shelf."),
  deleted: () => t("This game was deleted from your shelf. A move puts it back."),
  restored: () => t("This game is back on your shelf."),
};

/** Fires "updated" whenever the current game or the shelf may have changed. */
export class PlayScreen extends EventTarget {
  /** @type {SavedGame | null} */
  saved = null;
  /** @type {Recorder | null} */
  recorder = null;
  solved = false;
  board = new Board(byId("board"), toTranslate("Your board"), byId("zoom"));
  /** @type {Coach} */
  coach = new Coach(this, this.board);
  /** @type {Trial} */
  trial = new Trial(this);
  /** @type {NumberFinder} */
  finder = new NumberFinder(this);
  /** @type {(remark?: card.Remark) => card.Remark} Chooses the coach's message. */
  prompt = (remark) => remark ?? { text: "" };

  /** The timer that runs while a second tap may still come, or else 0. */
  #secondTap = 0;
  #solving = new CancellableTask(() => {});

  get game() {
    if (!this.saved) throw new Error("There is no game yet.");
    return this.saved.game;
  }

  /**
   * @param {SavedGame} saved
   * @param {card.Remark} [remark]
   */
  setGame(saved, remark) {
    this.coach.reset();
    this.recorder?.putAside();
    this.recorder = new Recorder(
      saved,
      saved.id && saved.id === this.saved?.id ? this.recorder : null,
    );
    this.saved = saved;
    this.#solving.stop();
    byId("correct").hidden = saved.id === null;
    for (const control of document.querySelectorAll("[inert]")) control.removeAttribute("inert");
    this.board.build(saved.game);
    this.finder.build();
    this.changed(remark);
  }

  /**
   * @param {Change[]} changes
   * @param {Note[]} [notes]
   */
  play(changes, notes) {
    this.game.play(changes, notes);
    clearTimeout(this.#secondTap);
    this.#secondTap = setTimeout(() => {
      this.#secondTap = 0;
      if (settings.errors === "wrong") this.#redraw();
    }, SECOND_TAP_MS);
    this.changed();
  }

  /** @param {number} moves Negative to undo, which stops where a trial began. */
  stepHistory(moves) {
    this.game.goTo(Math.max(this.trial.start ?? 0, this.game.made + moves));
    this.changed();
  }

  /**
   * Saves and redraws the player's position. Call it after a move, or to leave the coach's board.
   * @param {card.Remark} [remark]
   */
  changed(remark) {
    if (!this.saved) return;
    const before = this.saved.record;
    const change = this.saved.save();
    if (this.saved.record !== before && change !== "followed") this.recorder?.record(before);
    this.#show(change, remark);
    this.#notifyUpdated();
  }

  /** What Exit, Escape and Back do. */
  leaveCoachsBoard() {
    const { aside } = this.coach.slides;
    this.changed();
    aside?.exit();
  }

  /** Updates the screen after the shelf has changed, in this tab or in another. */
  syncWithShelf() {
    const change = this.saved?.syncWithShelf();
    if (change || this.trial.isOutOfDate) this.#show(change ?? null);
    this.#notifyUpdated();
  }

  #notifyUpdated() {
    shelf.retry();
    // The games themselves come first, if there is little room.
    if (!shelf.countWaiting()) retryValues();
    updateWarning();
    this.dispatchEvent(new Event("updated"));
  }

  /**
   * @param {SyncChange} change
   * @param {card.Remark} [remark]
   */
  #show(change, remark) {
    const { game } = this;
    const title = titleOf(game.puzzle);
    document.title = t("{title} · Hitori", { title });
    setText("name", title);
    this.coach.reset();
    this.board.flag("lit", []);
    this.#draw();
    const usual = this.prompt(remark);
    card.say(change ? { text: SYNC_MESSAGES[change]() } : usual);
    byId("undo").ariaDisabled = String(game.made === (this.trial.start ?? 0));
    byId("redo").ariaDisabled = String(game.made === game.moves.length);
    if (settings.errors === "wrong" && !knownSolution(game)) this.#findSolution();
  }

  #draw() {
    const { game } = this;
    const found = inspect(game);
    this.solved = found.solved;
    this.trial.show(found.solved);
    const showErrors = settings.errors !== "off";
    // Wrong marks are not shown during a trial, since that would give away its outcome.
    const judging = settings.errors === "wrong" && this.trial.start === null;
    const solution = judging && knownSolution(game);
    const passing = this.#secondTap ? game.halfway(settings.circleFirst) : null;
    const wrong = (solution ? wrongSquares(game, solution) : []).filter((s) => s !== passing);
    this.board.draw(game, {
      ...(showErrors && { broken: found.broken, cutOff: found.cutOff }),
      wrong,
      suspect: suspectsIn(game),
      twins: settings.twins ? found.repeats.flat() : [],
      trial: this.trial.squares(),
      solved: found.solved,
    });
    showStatus(found, game.marks.includes(SHADED), showErrors, wrong.length);
  }

  async #findSolution() {
    if (this.#solving.busy) return;
    // Without the engine, broken rules are still marked, and the next move tries again.
    const found = await this.#solving.run(
      (signal) => solutionOf(this.game, signal),
      () => {},
    );
    if (found) this.#redraw();
  }

  #redraw() {
    if (!this.coach.slides.open && !this.coach.pointing) this.#draw();
  }
}
