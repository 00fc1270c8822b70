// Stores which items of the course are done, and picks the next one.
import { readValue, updateValue } from "../storage/values.js";
import { FAMILIES } from "./levels.js";
import { COURSE_ITEMS } from "./syllabus.js";

/** @returns {unknown[]} */
function done() {
  const { done } = readValue("progress");
  return Array.isArray(done) ? done : [];
}

/** @param {string} name A level, or a technique whose drill has been done. */
export const isTicked = (name) => done().includes(name);

/**
 * A family's lesson has the name of its plainest technique, and a drill of any variation does it.
 * @param {string} name
 */
export const isDone = (name) => (FAMILIES[name] ?? [name]).some(isTicked);

/** @param {string} name */
export function markDone(name) {
  if (!isTicked(name)) updateValue("progress", { done: [...done(), name] });
}

/** Whether the tutorial has been shown to this player, even if they skipped it. */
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
 * Returns the next unfinished item after the named one. After a chapter's last level, a lesson that
 * was skipped in that chapter comes first.
 * @param {string} [name]
 */
export function nextItemAfter(name) {
  const own = COURSE_ITEMS.findIndex((item) => item.name === name);
  const at =
    own < 0 ? COURSE_ITEMS.findIndex((item) => FAMILIES[item.name]?.includes(name ?? "")) : own;
  const toDo = COURSE_ITEMS.filter((item) => !isDone(item.name));
  const later = toDo.find((item) => COURSE_ITEMS.indexOf(item) > at);
  const endsChapter =
    COURSE_ITEMS[at]?.kind === "level" && later?.chapter !== COURSE_ITEMS[at].chapter;
  return (endsChapter ? lessonDueIn(COURSE_ITEMS[at].chapter) : undefined) ?? later ?? toDo[0];
}
