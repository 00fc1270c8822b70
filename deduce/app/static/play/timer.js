// The optional clock. It runs only while the puzzle is unsolved and in view.
import { aDialogIsOpen } from "../dialogs.js";
import { byId } from "../dom.js";
import { noteOn, updateNote } from "../kept/notes.js";
import { settings } from "../kept/settings.js";

/** @import { Table } from "./table.js" */

/** @param {number} seconds */
function clockFace(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}

/** @param {Table} table */
export function setUpTimer(table) {
  function show() {
    byId("timer").hidden = !settings.timer;
    if (table.kept) byId("timer").textContent = clockFace(noteOn(table.kept).seconds);
  }
  table.addEventListener("settled", show);
  setInterval(() => {
    if (!settings.timer || !table.kept || table.solved || document.hidden || aDialogIsOpen())
      return;
    updateNote(table.kept, { seconds: noteOn(table.kept).seconds + 1 });
    show();
  }, 1000);
}
