// Which game a tab shows. Each game opened is an entry in the browser's history, so Back, Forward
// and a reload all find their game there.
import { Unavailable } from "./api.js";
import * as card from "./coach/card.js";
import { closeDialogs } from "./dialogs.js";
import { embedded } from "./embed.js";
import { noteOn, updateNote } from "./kept/notes.js";
import { addressIsLink, linkedPuzzle } from "./link.js";
import { isDone } from "./path/progress.js";
import { LEVELS } from "./path/stops.js";
import { solutionOf } from "./play/solution.js";
import { KeptGame } from "./shelf/kept-game.js";
import { newRecord } from "./shelf/record.js";
import * as shelf from "./shelf/shelf.js";
import { correctedTitle, puzzleOf } from "./titles.js";
import { t } from "./words.js";

/** @import { Puzzle } from "./game.js" */
/** @import { Table } from "./play/table.js" */

const plainAddress = () => location.pathname + location.search;

export class Navigation {
  /** Counts changes of game, so that a slow answer cannot replace a later choice. */
  #turn = 0;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    table.addEventListener("settled", () => this.#bookmark());
  }

  /** @param {Puzzle} puzzle */
  openPuzzle(puzzle) {
    const { kept, remark } = gameFor(puzzle);
    this.#open(kept, remark);
  }

  /** @param {Puzzle} puzzle */
  openDrill(puzzle) {
    this.#open(new KeptGame(null, newRecord(puzzle)));
  }

  leaveDrill() {
    this.#open(usualGame());
  }

  /** @param {string} id */
  openShelved(id) {
    const kept = KeptGame.fromShelf(id);
    if (kept) this.#open(kept);
  }

  /**
   * Goes on with the same moves on other numbers. That is a new game, so the old one is not lost.
   * @param {Puzzle["grid"]} grid
   */
  openCorrected(grid) {
    const old = this.table.kept;
    if (!old || String(grid) === String(old.game.puzzle.grid)) return;
    const { puzzle, moves, made } = old.game;
    const record = {
      ...newRecord({ ...puzzle, grid, title: correctedTitle(puzzle), corrected: true }),
      moves,
      made,
    };
    const kept = new KeptGame(embedded ? null : shelf.add(record), record);
    updateNote(kept, noteOn(old));
    const note = embedded ? "" : t("The game as it was is still on your shelf.");
    this.#open(kept, { text: t("The grid is corrected, and your marks are kept."), note });
  }

  /** Shows what the address and the history entry ask for. */
  async arrive() {
    const turn = ++this.#turn;
    closeDialogs();
    if (!addressIsLink() && !embedded) return this.#resume();
    try {
      if (!addressIsLink()) throw new Error(t("This frame's address names no puzzle."));
      if (!this.table.kept) card.say({ text: t("Opening the puzzle…") });
      const puzzle = await linkedPuzzle();
      if (turn !== this.#turn) return;
      const { kept, remark } = gameFor(puzzle);
      if (!embedded) history.replaceState(null, "", plainAddress());
      this.table.lay(kept, remark);
      this.#warnIfRowsAreMissing(turn);
    } catch (error) {
      if (turn !== this.#turn) return;
      if (embedded) return card.complain(error);
      // A link that may yet open stays in the address, for a reload to try again.
      if (!(error instanceof Unavailable)) history.replaceState(history.state, "", plainAddress());
      this.#resume();
      card.complain(error);
    }
  }

  /**
   * A link that is cut at the end of a row still reads as a grid, but seldom as a sound puzzle.
   * @param {number} turn
   */
  async #warnIfRowsAreMissing(turn) {
    const { game, coach } = this.table;
    if (game.height >= game.width) return;
    const solution = await solutionOf(game).catch(() => null);
    if (!solution?.undecided.size || turn !== this.#turn || coach.slides.open) return;
    card.say({
      heading: t("This link may be cut off"),
      text: t("Its grid has fewer rows than columns, and more than one solution."),
    });
  }

  #resume() {
    const own = KeptGame.fromBookmark(history.state);
    if (own) return this.table.lay(own);
    if (!history.state) return this.table.lay(this.table.kept ?? usualGame());
    this.table.lay(usualGame(), {
      text: t("That game is no longer on your shelf, so here is another."),
    });
  }

  /**
   * @param {KeptGame} kept
   * @param {card.Remark} [remark]
   */
  #open(kept, remark) {
    this.#turn += 1;
    const inHand = this.table.kept;
    const another = inHand && (kept.id === null || kept.id !== inHand.id);
    if (!embedded) history[another ? "pushState" : "replaceState"](null, "", plainAddress());
    this.table.lay(kept, remark);
  }

  #bookmark() {
    const bookmark = this.table.kept?.bookmark();
    if (embedded || !bookmark || JSON.stringify(bookmark) === JSON.stringify(history.state)) return;
    try {
      history.replaceState(bookmark, "");
    } catch {
      // Safari limits how often this may be done. The next move tries again.
    }
  }
}

/** The game last used, or else the first level still to do. */
function usualGame() {
  const level = LEVELS.find(({ name }) => !isDone(name)) ?? LEVELS[0];
  return KeptGame.fromShelf(shelf.lastUsed()) ?? gameFor(puzzleOf(level)).kept;
}

/**
 * The shelf's game that began as this puzzle, which is shelved if it is new.
 * @param {Puzzle} puzzle
 */
function gameFor(puzzle) {
  if (embedded) return { kept: new KeptGame(null, newRecord(puzzle)) };
  const known = KeptGame.fromShelf(shelf.begunAs(puzzle));
  const returning = { text: t("This puzzle was on your shelf, so here it is as you left it.") };
  if (known) return { kept: known, remark: known.game.moves.length ? returning : undefined };
  const record = newRecord(puzzle);
  return { kept: new KeptGame(shelf.add(record), record) };
}
