// Which stops of the path are done.
import { readValue, updateValue } from "../storage/values.js";
import { COURSE_ITEMS } from "./syllabus.js";

/** @returns {unknown[]} */
function done() {
  const { done } = readValue("progress");
  return Array.isArray(done) ? done : [];
}

/** @param {string} name */
export const isDone = (name) => done().includes(name);

/** @param {string} name */
export function markDone(name) {
  if (!isDone(name)) updateValue("progress", { done: [...done(), name] });
}

/** Whether the tutorial has been put before this player, even if they skipped it. */
export const hasSeenTutorial = () => readValue("progress").welcomed === true;

export const markTutorialSeen = () => updateValue("progress", { welcomed: true });

/**
 * The first lesson of a chapter that is still to do.
 * @param {string | undefined} name
 */
export const lessonDueIn = (name) =>
  COURSE_ITEMS.find(
    (item) => item.kind === "lesson" && item.chapter === name && !isDone(item.name),
  );

/**
 * The next stop to do. After the last level of a chapter, that is any lesson passed over in it.
 * @param {string} [name]
 */
export function nextItemAfter(name) {
  const at = COURSE_ITEMS.findIndex((item) => item.name === name);
  const toDo = COURSE_ITEMS.filter((item) => !isDone(item.name));
  const later = toDo.find((item) => COURSE_ITEMS.indexOf(item) > at);
  const endsChapter =
    COURSE_ITEMS[at]?.kind === "level" && later?.chapter !== COURSE_ITEMS[at].chapter;
  return (endsChapter ? lessonDueIn(COURSE_ITEMS[at].chapter) : undefined) ?? later ?? toDo[0];
}
