// The game in hand: keeps the board, the coach and the shelf in step with it.
import * as board from "./board.js";
import { Coach } from "./coach.js";
import { byId } from "./dom.js";
import { OPEN } from "./game.js";
import { inspect } from "./rules.js";
import * as shelf from "./shelf/shelf.js";
import { updateWarning } from "./shelf/warning.js";
import { counted } from "./words.js";

/** @import { KeptGame, News } from "./shelf/kept-game.js" */

const WELL_DONE = "Well done. Press New for another, or see how hard this one was.";
const NEWS = {
  followed: "This game moved on in another tab, and the board has followed.",
  parted: "Another tab played this game differently. Both versions are on your shelf.",
  deleted: "This game was deleted from your shelf. A move puts it back.",
  restored: "This game is back on your shelf.",
};

/** Fires "settled" whenever the game in hand or the shelf may have changed. */
export class Table extends EventTarget {
  /** @type {KeptGame | null} */
  kept = null;
  /** @type {Coach} */
  coach = new Coach(this);

  get game() {
    if (!this.kept) throw new Error("There is no game yet.");
    return this.kept.game;
  }

  /**
   * @param {KeptGame} kept
   * @param {string} [text] For the coach to say.
   */
  lay(kept, text) {
    const boardHadFocus = byId("squares").contains(document.activeElement);
    this.kept = kept;
    document.title = `${kept.game.title} · Hitori`;
    byId("name").textContent = kept.game.title;
    for (const control of document.querySelectorAll("[inert]")) control.removeAttribute("inert");
    board.build(kept.game);
    if (boardHadFocus) board.focus(0);
    this.changed(text);
  }

  /**
   * Saves and shows the player's own position, after a move or in place of the coach's picture.
   * @param {string} [text] For the coach to say.
   */
  changed(text) {
    const news = this.kept?.save();
    this.#draw(news, text);
    this.#settle();
  }

  /** Takes in what was done to the shelf, here or in another tab. */
  catchUp() {
    const news = this.kept?.catchUp();
    if (news) this.#draw(news);
    this.#settle();
  }

  #settle() {
    shelf.retry();
    updateWarning();
    this.dispatchEvent(new Event("settled"));
  }

  /**
   * @param {News | undefined} news
   * @param {string} [text]
   */
  #draw(news, text) {
    const { game } = this;
    const found = inspect(game);
    board.draw(game, found);
    const remark = found.solved ? WELL_DONE : text;
    this.coach.reset(news ? NEWS[news] : remark);
    showStatus(found, !game.marks.includes(OPEN));
    byId("undo").ariaDisabled = String(game.made === 0);
    byId("redo").ariaDisabled = String(game.made === game.moves.length);
  }
}

/**
 * @param {ReturnType<typeof inspect>} found
 * @param {boolean} allMarked
 */
function showStatus({ problems, repeats, solved }, allMarked) {
  const status = byId("status");
  if (solved) {
    status.className = "solved";
    status.textContent = "Solved!";
  } else if (problems.length) {
    const more = problems.length > 1 ? ` And ${problems.length - 1} more.` : "";
    status.className = "broken";
    status.textContent = `${allMarked ? "Not solved: " : ""}${problems[0]}${more}`;
  } else {
    status.className = "";
    status.textContent = `${counted(repeats.length, "set")} of twins left`;
  }
}
