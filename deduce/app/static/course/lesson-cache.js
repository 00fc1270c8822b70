// The lessons' texts and pictures, fetched once in each language.
import { call } from "../api.js";
import { language } from "../words.js";

/** @import { Lesson, Variation } from "../api.js" */

/** @typedef {Map<string, { family: Lesson, variation: Variation }>} Lessons */

/** @type {Map<string, Lessons>} */
const byLanguage = new Map();

/** Returns the lessons in the current language, by their techniques' names. */
export async function lessons() {
  const asked = language;
  const byName =
    byLanguage.get(asked) ??
    new Map(
      (await call("page/lessons")).flatMap((family) =>
        family.variations.map((variation) => [variation.name, { family, variation }]),
      ),
    );
  byLanguage.set(asked, byName);
  return byName;
}

/**
 * Returns a lesson without fetching, or undefined if the current language's have not loaded yet.
 * @param {string} name
 */
export const cachedLesson = (name) => byLanguage.get(language)?.get(name);
