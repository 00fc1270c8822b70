// The lessons' texts and pictures, fetched once.
import { call } from "../api.js";

/** @import { Lesson } from "../api.js" */

/** @type {Map<string, Lesson> | undefined} */
let byName;

export async function lessons() {
  byName ??= new Map((await call("page/lessons")).map((lesson) => [lesson.name, lesson]));
  return byName;
}
