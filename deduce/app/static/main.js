// Starts the page.
import { setUpControls } from "./controls.js";
import { setUpLessons } from "./lessons.js";
import { Navigation } from "./navigation.js";
import { setUpPicker } from "./picker.js";
import { setUpShelf } from "./shelf/dialog.js";
import { migrate } from "./shelf/migration.js";
import { Table } from "./table.js";

const table = new Table();
const navigation = new Navigation(table);

migrate();
setUpControls(table);
setUpPicker((puzzle) => navigation.openPuzzle(puzzle));
setUpLessons((puzzle, task) => navigation.openDrill(puzzle, task));
setUpShelf(table, (id) => navigation.openShelved(id));

addEventListener("popstate", () => navigation.arrive());
addEventListener("storage", () => table.catchUp());
// A page that the browser had put to sleep was not told what other tabs did.
addEventListener("pageshow", () => table.catchUp());
document.addEventListener("visibilitychange", () => table.catchUp());
navigation.arrive();
