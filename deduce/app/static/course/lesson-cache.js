// The lessons' texts and pictures, fetched once in each language.
import { call } from "../api.js";
import { language } from "../words.js";

/** @import { Lesson } from "../api.js" */

/** @type {Map<string, Map<string, Lesson>>} */
const byLanguage = new Map();

/** Returns the lessons in the current language, by their techniques' names. */
export async function lessons() {
  const asked = language;
  const byName =
    byLanguage.get(asked) ??
    new Map((await call("page/lessons")).map((lesson) => [lesson.name, lesson]));
  byLanguage.set(asked, byName);
  return byName;
}

/**
 * Returns a lesson without fetching, or undefined if the current language's have not loaded yet.
 * @param {string} name
 */
export const cachedLesson = (name) => byLanguage.get(language)?.get(name);
