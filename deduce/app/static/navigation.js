// Which game a tab shows. Each game opened is an entry in the browser's history, so Back, Forward
// and a reload all find their game there.
import { Unavailable } from "./api.js";
import * as card from "./card.js";
import { addressIsLink, linkedPuzzle } from "./link.js";
import { made } from "./picker.js";
import { KeptGame } from "./shelf/kept-game.js";
import { newRecord } from "./shelf/record.js";
import * as shelf from "./shelf/shelf.js";

/** @import { Puzzle } from "./game.js" */
/** @import { Table } from "./table.js" */

const RETURNING = "This puzzle was on your shelf, so here it is as you left it.";
const GONE = "That game is no longer on your shelf, so here is another.";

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
    const { kept, text } = gameFor(puzzle);
    this.#open(kept, text);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} task
   */
  openDrill(puzzle, task) {
    this.#open(new KeptGame(null, newRecord(puzzle)), task);
  }

  /** @param {string} id */
  openShelved(id) {
    const kept = KeptGame.fromShelf(id);
    if (kept) this.#open(kept);
  }

  /** Shows what the address and the history entry ask for. */
  async arrive() {
    const turn = ++this.#turn;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    if (!addressIsLink()) return this.#resume(turn);
    try {
      const puzzle = await linkedPuzzle();
      if (turn !== this.#turn) return;
      const { kept, text } = gameFor(puzzle);
      history.replaceState(null, "", plainAddress());
      this.table.lay(kept, text);
    } catch (error) {
      if (turn !== this.#turn) return;
      // A link that may yet open stays in the address, for a reload to try again.
      if (!(error instanceof Unavailable)) history.replaceState(history.state, "", plainAddress());
      await this.#resume(turn);
      if (turn === this.#turn) card.complain(error);
    }
  }

  /** @param {number} turn */
  async #resume(turn) {
    const own = KeptGame.fromBookmark(history.state);
    if (own) return this.table.lay(own);
    const text = history.state ? GONE : undefined;
    const inHand = history.state ? null : this.table.kept;
    const other = inHand ?? KeptGame.fromShelf(shelf.lastUsed());
    if (other) return this.table.lay(other, text);
    try {
      const puzzle = await made(6, "easy");
      if (turn === this.#turn) this.table.lay(gameFor(puzzle).kept, text);
    } catch (error) {
      if (turn === this.#turn) card.complain(error);
    }
  }

  /**
   * @param {KeptGame} kept
   * @param {string} [text]
   */
  #open(kept, text) {
    this.#turn += 1;
    const inHand = this.table.kept;
    if (inHand && (kept.id === null || kept.id !== inHand.id))
      history.pushState(null, "", plainAddress());
    else history.replaceState(null, "", plainAddress());
    this.table.lay(kept, text);
  }

  #bookmark() {
    const bookmark = this.table.kept?.bookmark();
    if (!bookmark || JSON.stringify(bookmark) === JSON.stringify(history.state)) return;
    try {
      history.replaceState(bookmark, "");
    } catch {
      // Safari limits how often this may be done. The next move tries again.
    }
  }
}

/**
 * The shelf's game that began as this puzzle, which is shelved if it is new.
 * @param {Puzzle} puzzle
 */
function gameFor(puzzle) {
  const known = KeptGame.fromShelf(shelf.begunAs(puzzle));
  if (known) return { kept: known, text: known.game.moves.length ? RETURNING : undefined };
  const record = newRecord(puzzle);
  return { kept: new KeptGame(shelf.add(record), record) };
}
