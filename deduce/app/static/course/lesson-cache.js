// The lessons' texts and pictures, fetched once in each language.
import { call } from "../api.js";
import { language } from "../words.js";

/** @import { Lesson } from "../api.js" */

/** @type {Map<string, Map<string, Lesson>>} */
const byLanguage = new Map();

/** By their names. */
export async function lessons() {
  const asked = language;
  const byName =
    byLanguage.get(asked) ??
    new Map((await call("page/lessons")).map((lesson) => [lesson.name, lesson]));
  byLanguage.set(asked, byName);
  return byName;
}

/**
 * Gives nothing until the lessons have come in the language in use.
 * @param {string} name
 */
export const cachedLesson = (name) => byLanguage.get(language)?.get(name);
