// Starts the page, and joins its parts.
import * as card from "./coach/card.js";
import { setUpReadiness } from "./coach/readiness.js";
import { closeDialogs, setUpDialogs } from "./dialogs.js";
import { byId } from "./dom.js";
import { openEditor, setUpEditor } from "./editor/editor.js";
import { embedded } from "./embed.js";
import { dropNotesOfDeletedGames } from "./kept/notes.js";
import { setUpSettings } from "./kept/settings.js";
import { setUpLanguage } from "./language.js";
import { addressIsLink } from "./link.js";
import { translateMarkup } from "./markup.js";
import { Navigation } from "./navigation.js";
import { setUpPicker } from "./new/picker.js";
import { setUpPath } from "./path/dialog.js";
import { keepDrillsWorded, makeDrill } from "./path/drill.js";
import { openLesson, setUpLesson } from "./path/lesson.js";
import { wasWelcomed } from "./path/progress.js";
import { levelOf } from "./path/stops.js";
import { openTutorial, setUpTutorial } from "./path/tutorial.js";
import { setUpControls } from "./play/controls.js";
import { remarkOn } from "./play/remarks.js";
import { Table } from "./play/table.js";
import { setUpTimer } from "./play/timer.js";
import { setUpScan } from "./scan/scan.js";
import { setUpShelf } from "./shelf/dialog.js";
import { migrate } from "./shelf/migration.js";
import * as shelf from "./shelf/shelf.js";
import { puzzleOf } from "./titles.js";
import { inEachLanguage, t } from "./words.js";

/** @import { Stop } from "./path/stops.js" */

translateMarkup();
await setUpLanguage();
document.title = t("Hitori, with a coach");
document.body.classList.remove("wordless");
document.body.classList.toggle("embedded", embedded);
const table = new Table();
const navigation = new Navigation(table);

/** @param {Stop} stop */
function go(stop) {
  if (stop.kind !== "level") return stop.kind === "rules" ? openTutorial() : openLesson(stop.name);
  closeDialogs();
  navigation.openPuzzle(puzzleOf(stop));
}

/** @param {string} technique */
async function drillAgain(technique) {
  const puzzle = await table.coach.errand.run(
    (signal) => makeDrill(technique, signal),
    card.complain,
  );
  if (puzzle) navigation.openDrill(puzzle);
}

const ways = { go, drillAgain, backToGame: () => navigation.leaveDrill() };
table.remark = (news) => remarkOn(table, ways, news);
table.coach.onLesson = openLesson;
table.coach.onRepair = (grid) => navigation.openCorrected(grid);
byId("correct").onclick = () => openEditor(table.game.position(), { inHand: true });

migrate();
dropNotesOfDeletedGames();
setUpDialogs();
setUpReadiness();
setUpSettings(() => table.changed());
setUpControls(table);
setUpTimer(table);
setUpPicker((puzzle) => navigation.openPuzzle(puzzle));
setUpEditor({ play: (puzzle) => navigation.openPuzzle(puzzle), correct: table.coach.onRepair });
setUpScan();
setUpPath(go);
setUpLesson((puzzle) => navigation.openDrill(puzzle));
setUpTutorial(() => table.changed());
setUpShelf(table, (id) => navigation.openShelved(id));
keepDrillsWorded(table);
inEachLanguage(() => table.changed());

addEventListener("popstate", () => navigation.arrive());
addEventListener("storage", () => table.catchUp());
// A page that the browser had put to sleep was not told what other tabs did.
addEventListener("pageshow", () => table.catchUp());
document.addEventListener("visibilitychange", () => table.catchUp());

// One who follows a link came for that puzzle, and is only offered the tutorial.
const hasPlayed = () =>
  shelf.list().some(({ record }) => record && (record.moves.length || !levelOf(record.puzzle)));
const firstVisit = !embedded && !addressIsLink() && !wasWelcomed() && !hasPlayed();
navigation.arrive();
if (firstVisit) openTutorial();
