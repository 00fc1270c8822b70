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
 * The next stop to do. After the last level of a chapter, that is any lesson passed over in it.
 * @param {string} [name]
 */
export function stopAfter(name) {
  const at = STOPS.findIndex((stop) => stop.name === name);
  const toDo = STOPS.filter((stop) => !isDone(stop.name));
  const later = toDo.find((stop) => STOPS.indexOf(stop) > at);
  if (STOPS[at]?.kind !== "level" || later?.chapter === STOPS[at].chapter) return later ?? toDo[0];
  return (
    toDo.find(({ kind, chapter }) => kind === "lesson" && chapter === STOPS[at].chapter) ??
    later ??
    toDo[0]
  );
}
