// Translates every text that a player sees or hears. The whole English text is the key.
// Write each text as a literal, so that `python -m deduce.languages` finds it.

/** @typedef {Record<string, string | number>} Values For placeholders such as {name}. */

/**
 * @typedef {object} Catalogue
 * @property {Record<string, string[]>} messages By English text, or by the singular of a plural.
 * @property {Partial<Record<Intl.LDMLPluralRule, number>>} plurals For each plural category, the
 *   index of its text in a message.
 */

/** Full-width punctuation, as in Japanese, needs no space after it. */
const FULL_WIDTH_STOP = /[。！？）」]$/;

/** The code of the language in use. */
export let language = "en";
/** @type {Catalogue} */
let catalogue = { messages: {}, plurals: {} };
let formats = formatsFor(language);
/** @type {(() => void)[]} */
const writers = [];

/**
 * Returns a language's plural rules and number formats. As in the engine, an unknown language gets
 * English plurals, and digits are always 0 to 9.
 * @param {string} code
 */
function formatsFor(code) {
  const locales = [...knownLocale(code), "en"];
  return {
    locales,
    plural: new Intl.PluralRules(locales),
    number: new Intl.NumberFormat(locales, { numberingSystem: "latn", useGrouping: false }),
    grouped: new Intl.NumberFormat(locales, { numberingSystem: "latn" }),
  };
}

/** @param {string} code */
function knownLocale(code) {
  try {
    return Intl.NumberFormat.supportedLocalesOf(code);
  } catch {
    return [];
  }
}

/** @type {(code: string, words?: Catalogue) => void} */
export function useLanguage(code, words = { messages: {}, plurals: {} }) {
  [language, catalogue, formats] = [code, words, formatsFor(code)];
  document.documentElement.lang = code;
  for (const write of writers) write();
}

/**
 * Keeps a text translated that would otherwise be written to the page only once.
 * @param {() => void} write Is called now, and at each change of language.
 */
export function inEachLanguage(write) {
  writers.push(write);
  write();
}

/** @param {string} english */
const textsFor = (english) =>
  Object.hasOwn(catalogue.messages, english) ? catalogue.messages[english] : [];

/**
 * Formats one placeholder's value. The page's values have no grammatical forms or kinds, so a
 * choice such as {name:f=a,*=b} always takes its default, the * word.
 * @type {(value: string | number, style: string) => string}
 */
function styled(value, style) {
  if (style.includes("=")) return /(?:^|[,/])\s*\*\s*(?:\/[^=,]*)?=([^,]*)/.exec(style)?.[1] ?? "";
  if (typeof value !== "number") return value;
  return (style === "," ? formats.grouped : formats.number).format(value);
}

/** @type {(text: string, values: Values) => string} */
const filled = (text, values) =>
  text.replace(/\{\{|\}\}|\{(\w+)(?::([^{}]*))?\}/g, (whole, name, style = "") =>
    name ? styled(values[name] ?? whole, style) : whole[0],
  );

/** @type {(english: string, values?: Values) => string} */
export const t = (english, values = {}) => filled(textsFor(english)[0] ?? english, values);

/**
 * Translates a text that has a singular and a plural. The number fills {count}.
 * @type {(count: number, one: string, other: string, values?: Values) => string}
 */
export const tn = (count, one, other, values = {}) => {
  const [texts, { plurals }] = [textsFor(one), catalogue];
  const index = plurals[formats.plural.select(count)] ?? plurals.other ?? 0;
  const text = texts[index] ?? texts.at(-1) ?? (count === 1 ? one : other);
  return filled(text, { ...values, count });
};

/**
 * Marks a text for the catalogues, and returns it unchanged. Pass it to `t` when it is shown.
 * @param {string} english
 */
export const toTranslate = (english) => english;

/**
 * Joins sentences, with a space where the script needs one. Empty sentences are skipped.
 * @param {string[]} sentences
 */
export const joined = (...sentences) =>
  sentences
    .filter(Boolean)
    .reduce((text, next) => text + (!text || FULL_WIDTH_STOP.test(text) ? "" : " ") + next, "");

/**
 * Joins items with the language's comma, as in "a, b, c".
 * @param {string[]} items
 */
export const series = (items) => items.join(t(", "));

/**
 * Formats a date in the page's language, preferring the browser's regional variant, such as en-GB.
 * @type {(date: Date, style: Intl.DateTimeFormatOptions) => string}
 */
export function dated(date, style) {
  const regional = navigator.languages.filter((tag) => tag.startsWith(`${language}-`));
  return date.toLocaleString([...regional.flatMap(knownLocale), ...formats.locales], style);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
