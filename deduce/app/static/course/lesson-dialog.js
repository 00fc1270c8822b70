// The dialog for one lesson, which leads to a drill.

import { CancellableTask } from "../cancellable.js";
import { busyText } from "../coach/readiness.js";
import { closeDialogs, dialogById } from "../dialogs.js";
import { byId, element } from "../dom.js";
import { messageOf, t } from "../words.js";
import { makeDrill } from "./drill.js";
import { lessons } from "./lesson-cache.js";

/** @import { Lesson } from "../api.js" */
/** @import { Puzzle } from "../game.js" */

const dialog = dialogById("teach");
const making = new CancellableTask((busy) => {
  byId("drill").textContent = busy ? t("Stop") : t("Try a drill");
  byId("teach-problem").textContent = busy ? busyText(t("Making a drill…")) : "";
  byId("teach-problem").className = "";
}, dialog);
let technique = "";

/** @param {unknown} error */
function showError(error) {
  byId("teach-problem").className = "problem";
  byId("teach-problem").textContent = messageOf(error);
}

/** @param {(puzzle: Puzzle) => void} start */
export function setUpLesson(start) {
  byId("drill").onclick = async () => {
    if (making.busy) return making.stop();
    const puzzle = await making.run((signal) => makeDrill(technique, signal), showError);
    if (!puzzle) return;
    closeDialogs();
    start(puzzle);
  };
}

/** @param {Lesson} lesson */
function contentOf({ paragraphs: [rule, proof, ...example], picture, terms }) {
  return [
    element("p", { className: "rule" }, rule),
    element("div", { innerHTML: picture }),
    ...example.map((text) => element("p", {}, text)),
    element("h3", {}, t("Why it works")),
    element("p", {}, proof),
    ...terms.map((text) => element("p", { className: "term" }, text)),
  ];
}

/** @param {string} name */
export async function openLesson(name) {
  technique = name;
  making.stop();
  const lesson = await lessons().then((all) => all.get(name), showError);
  byId("teach-title").textContent = lesson?.title ?? t("Lesson");
  byId("teach-body").replaceChildren(...(lesson ? contentOf(lesson) : []));
  if (!dialog.open) dialog.showModal();
  byId("teach-body").scrollTo(0, 0);
}
