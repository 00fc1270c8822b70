// The Learn dialog, which lists the course's lessons and levels. None of them is locked.
import { dialogById } from "../dialogs.js";
import { byId, element, typedById } from "../dom.js";
import { puzzleOf, titleOf } from "../titles.js";
import { messageOf, t } from "../words.js";
import { lessons } from "./lesson-cache.js";
import { isDone, nextItemAfter } from "./progress.js";
import { COURSE_ITEMS, chapterTitles } from "./syllabus.js";

/** @import { Lessons } from "./lesson-cache.js" */
/** @import { CourseItem } from "./syllabus.js" */

/** @type {(item: CourseItem, known: Lessons) => [title: string, detail: string]} */
function describe(item, known) {
  if (item.kind === "level") {
    const { grid, grade } = item;
    return [
      titleOf(puzzleOf(item)),
      t("{side} by {side}, grade {grade:g}", { side: grid.length, grade }),
    ];
  }
  if (item.kind === "rules") return [t("The three rules"), t("Learn by doing")];
  const { family, variation } = known.get(item.name) ?? {};
  if (family?.technique === item.name) return [family.title, t("Lesson and drill")];
  return [variation?.title ?? t("Lesson"), t("Variation and drill")];
}

/** @param {CourseItem[]} items */
const tally = (items) => ({
  done: items.filter(({ name }) => isDone(name)).length,
  total: items.length,
});

/**
 * @param {(item: CourseItem) => void} openItem
 * @param {Lessons} known
 */
function draw(openItem, known) {
  // Continue from the furthest item done, so that a player who skipped ahead is not sent back.
  const furthest = COURSE_ITEMS.findLast(({ name }) => isDone(name));
  const next = nextItemAfter(furthest?.name);
  /** @param {CourseItem} item */
  function row(item) {
    const [[title, detail], done] = [describe(item, known), isDone(item.name)];
    const button = element(
      "button",
      {
        id: `stop-${item.name}`,
        className: `stop ${item.kind}${done ? " done" : ""}`,
        onclick: () => openItem(item),
      },
      element("span", { className: "dot", ariaHidden: "true" }, done ? "✓" : ""),
      element("span", {}, title),
      element("span", { className: "detail" }, detail),
      // Translators: Said of a lesson or a level that the player has finished.
      done ? element("span", { className: "unseen" }, t("Done")) : "",
    );
    if (item === next) button.ariaCurrent = "step";
    return element("li", {}, button);
  }
  byId("chapters").replaceChildren(
    ...Object.entries(chapterTitles()).flatMap(([name, title]) => {
      const items = COURSE_ITEMS.filter(({ chapter }) => chapter === name);
      const count = element("span", {}, t("{done} of {total}", tally(items)));
      return [element("h3", {}, title, count), element("ol", {}, ...items.map(row))];
    }),
  );
  const { done, total } = tally(COURSE_ITEMS);
  byId("path-done").textContent = t("{done} of {total} done", { done, total });
  Object.assign(typedById("path-progress", HTMLProgressElement), { max: total, value: done });
  byId("continue").hidden = !next;
  if (!next) return;
  byId("continue").textContent = t("Next: {title}", { title: describe(next, known)[0] });
  byId("continue").onclick = () => openItem(next);
}

/** @param {(item: CourseItem) => void} openItem */
export function setUpCourse(openItem) {
  byId("open-learn").onclick = async () => {
    byId("path-problem").textContent = "";
    const known = await lessons().catch((error) => {
      byId("path-problem").textContent = messageOf(error);
      return new Map();
    });
    draw(openItem, known);
    dialogById("learn").showModal();
  };
}
