// Which stops of the path are done.
import { readValue, updateValue } from "../kept/values.js";
import { STOPS } from "./stops.js";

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
export const wasWelcomed = () => readValue("progress").welcomed === true;

export const markWelcomed = () => updateValue("progress", { welcomed: true });

/**
 * The first lesson of a chapter that is still to do.
 * @param {string | undefined} name
 */
export const lessonDueIn = (name) =>
  STOPS.find((stop) => stop.kind === "lesson" && stop.chapter === name && !isDone(stop.name));

/**
 * The next stop to do. After the last level of a chapter, that is any lesson passed over in it.
 * @param {string} [name]
 */
export function stopAfter(name) {
  const at = STOPS.findIndex((stop) => stop.name === name);
  const toDo = STOPS.filter((stop) => !isDone(stop.name));
  const later = toDo.find((stop) => STOPS.indexOf(stop) > at);
  const endsChapter = STOPS[at]?.kind === "level" && later?.chapter !== STOPS[at].chapter;
  return (endsChapter ? lessonDueIn(STOPS[at].chapter) : undefined) ?? later ?? toDo[0];
}
