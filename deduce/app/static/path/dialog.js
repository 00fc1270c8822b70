// The dialog that lays out the path. Nothing on it is locked.
import { dialogById } from "../dialogs.js";
import { byId, element, typedById } from "../dom.js";
import { puzzleOf, titleOf } from "../titles.js";
import { messageOf, t } from "../words.js";
import { lessons } from "./lessons.js";
import { isDone, stopAfter } from "./progress.js";
import { chapterTitles, STOPS } from "./stops.js";

/** @import { Lesson } from "../api.js" */
/** @import { Stop } from "./stops.js" */

/** @type {(stop: Stop, known: Map<string, Lesson>) => [title: string, detail: string]} */
function describe(stop, known) {
  if (stop.kind === "level") {
    const { grid, grade } = stop;
    return [
      titleOf(puzzleOf(stop)),
      t("{side} by {side}, grade {grade:g}", { side: grid.length, grade }),
    ];
  }
  if (stop.kind === "rules") return [t("The three rules"), t("Learn by doing")];
  return [known.get(stop.name)?.title ?? t("Lesson"), t("Lesson and drill")];
}

/** @param {Stop[]} stops */
const tally = (stops) => ({
  done: stops.filter(({ name }) => isDone(name)).length,
  total: stops.length,
});

/**
 * @param {(stop: Stop) => void} go
 * @param {Map<string, Lesson>} known
 */
function draw(go, known) {
  // From the furthest stop done, so that one who skipped ahead is not sent back.
  const furthest = STOPS.findLast(({ name }) => isDone(name));
  const next = stopAfter(furthest?.name);
  /** @param {Stop} stop */
  function row(stop) {
    const [[title, detail], done] = [describe(stop, known), isDone(stop.name)];
    const button = element(
      "button",
      {
        id: `stop-${stop.name}`,
        className: `stop ${stop.kind}${done ? " done" : ""}`,
        onclick: () => go(stop),
      },
      element("span", { className: "dot", ariaHidden: "true" }, done ? "✓" : ""),
      element("span", {}, title),
      element("span", { className: "detail" }, detail),
      // Translators: Said of a lesson or a level that the player has finished.
      done ? element("span", { className: "unseen" }, t("Done")) : "",
    );
    if (stop === next) button.ariaCurrent = "step";
    return element("li", {}, button);
  }
  byId("chapters").replaceChildren(
    ...Object.entries(chapterTitles()).flatMap(([name, title]) => {
      const stops = STOPS.filter(({ chapter }) => chapter === name);
      const count = element("span", {}, t("{done} of {total}", tally(stops)));
      return [element("h3", {}, title, count), element("ol", {}, ...stops.map(row))];
    }),
  );
  const { done, total } = tally(STOPS);
  byId("path-done").textContent = t("{done} of {total} done", { done, total });
  Object.assign(typedById("path-progress", HTMLProgressElement), { max: total, value: done });
  byId("continue").hidden = !next;
  if (!next) return;
  byId("continue").textContent = t("Next: {title}", { title: describe(next, known)[0] });
  byId("continue").onclick = () => go(next);
}

/** @param {(stop: Stop) => void} go */
export function setUpPath(go) {
  byId("open-learn").onclick = async () => {
    byId("path-problem").textContent = "";
    const known = await lessons().catch((error) => {
      byId("path-problem").textContent = messageOf(error);
      return new Map();
    });
    draw(go, known);
    dialogById("learn").showModal();
  };
}
