// A trial: moves in another colour, to keep or throw away. They are saved like any others, and a
// note says where they began.
import { byId, keepingFocus } from "../dom.js";
import { noteOn, updateNote } from "../kept/notes.js";
import { t } from "../words.js";

/** @import { Table } from "./table.js" */

export class Trial {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    byId("trial").onclick = () => this.toggle();
    byId("keep").onclick = () => this.#end(t("The marks of your trial are now part of your game."));
    byId("discard").onclick = () => {
      table.game.goTo(this.start ?? table.game.made);
      this.#end(t("Your trial is thrown away. Redo would bring its moves back."));
    };
  }

  /** How many moves came before it, or null if there is none. */
  get start() {
    return this.table.kept && noteOn(this.table.kept).trial;
  }

  squares() {
    const { game } = this.table;
    const before = game.marksAfter(this.start ?? game.made);
    return [...before.keys()].filter((square) => before[square] !== game.marks[square]);
  }

  toggle() {
    if (this.start === null) this.#startAt(this.table.game.made);
    else if (!this.squares().length) this.#startAt(null);
    else return this.table.changed({ text: t("To end the trial, keep it or throw it away.") });
    this.table.changed();
  }

  /** @param {boolean} solved A trial that solves the puzzle is kept. */
  show(solved) {
    const { start } = this;
    if (start !== null && (solved || start > this.table.game.made)) this.#startAt(null);
    const on = this.start !== null;
    document.body.classList.toggle("trying", on);
    byId("trial").ariaPressed = String(on);
    keepingFocus(
      () => byId("trial-ends").toggleAttribute("hidden", !on),
      () => byId("trial"),
    );
  }

  /** @param {string} text */
  #end(text) {
    this.#startAt(null);
    this.table.changed({ text });
  }

  /** @param {number | null} trial */
  #startAt(trial) {
    if (this.table.kept) updateNote(this.table.kept, { trial });
  }
}
