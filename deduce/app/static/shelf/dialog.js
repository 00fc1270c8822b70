// The shelf's dialog: open, delete, export and import.
import { byId, typedById } from "../dom.js";
import { adviceOnKeeping } from "../storage/persistence.js";
import { joined, messageOf, t, tn } from "../words.js";
import { exportShelf, importShelf } from "./import-export.js";
import { deletedRow, shelvedRow } from "./rows.js";
import * as shelf from "./shelf.js";
import { warning } from "./warning.js";

/** @import { PlayScreen } from "../play/play-screen.js" */
/** @import { Entry } from "./shelf.js" */

const ROWS_AT_A_TIME = 30;
const dialog = typedById("shelf", HTMLDialogElement);
const chooser = typedById("import-file", HTMLInputElement);

/** @param {string} text */
function announce(text, isTrouble = false) {
  byId("shelf-news").textContent = text;
  byId("shelf-news").classList.toggle("trouble", isTrouble);
}

/** @param {number} count */
function showState(count) {
  const kept = count
    ? tn(count, "{count} game, kept in this browser.", "{count} games, kept in this browser.")
    : t("No games yet. Each puzzle that you open is kept here.");
  byId("shelf-state").textContent = warning() || joined(kept, adviceOnKeeping());
  byId("shelf-state").classList.toggle("trouble", Boolean(warning()));
}

/**
 * @param {PlayScreen} screen
 * @param {(id: string) => void} openGame
 * @param {(id: string) => void} reviewGame
 */
export function setUpShelf(screen, openGame, reviewGame) {
  /**
   * Deleted games keep their rows, with Undo, until the dialog is closed.
   * @type {Map<string, Entry>}
   */
  const deleted = new Map();
  let rowsWanted = ROWS_AT_A_TIME;

  /** @param {Entry} entry */
  function rowFor(entry) {
    const { id } = entry;
    if (deleted.has(id)) {
      return deletedRow(entry, () => {
        shelf.putIfAbsent(id, entry.text);
        screen.syncWithShelf();
      });
    }
    return shelvedRow(entry, {
      isCurrent: id === screen.saved?.id,
      open() {
        dialog.close();
        openGame(id);
      },
      review() {
        dialog.close();
        reviewGame(id);
      },
      remove() {
        deleted.set(id, shelf.get(id) ?? entry);
        shelf.remove(id);
        screen.syncWithShelf();
      },
    });
  }

  function draw() {
    if (!dialog.open) return;
    const shelved = shelf.list();
    for (const { id } of shelved) deleted.delete(id);
    const entries = [...shelved, ...deleted.values()].sort(shelf.latestFirst);
    const focused = document.activeElement?.id ?? "";
    showState(shelved.length);
    byId("games").replaceChildren(...entries.slice(0, rowsWanted).map(rowFor));
    byId("more-games").hidden = entries.length <= rowsWanted;
    document.getElementById(focused)?.focus({ preventScroll: true });
  }

  screen.addEventListener("updated", draw);
  byId("open-shelf").onclick = () => {
    deleted.clear();
    rowsWanted = ROWS_AT_A_TIME;
    announce("");
    dialog.showModal();
    draw();
  };
  byId("more-games").onclick = () => {
    const firstOlder = rowsWanted;
    rowsWanted += ROWS_AT_A_TIME;
    draw();
    byId("games").children[firstOlder]?.querySelector("button")?.focus();
  };
  byId("export").onclick = () => announce(exportShelf());
  byId("export-unsaved").onclick = exportShelf;
  byId("import").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    announce(t("Importing…"));
    try {
      announce(await importShelf(file));
    } catch (error) {
      announce(joined(messageOf(error), t("Nothing was changed.")), true);
    }
    // Reset the input, or choosing the same file again would fire no change event.
    chooser.value = "";
    screen.syncWithShelf();
    // The page reads its settings and its language again at this event, as for another tab's.
    dispatchEvent(new StorageEvent("storage", { key: "hitori-deduce.settings" }));
  };
}
