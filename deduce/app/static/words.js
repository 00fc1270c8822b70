// Every text that a player sees or hears passes through here, whole. The English is the key.
// Give each as a literal, so that `python -m deduce.languages` finds it.

/** @typedef {Record<string, string | number>} Values For placeholders such as {name}. */

/**
 * @typedef {object} Catalogue
 * @property {Record<string, string[]>} messages A counted one is under its English singular.
 * @property {Partial<Record<Intl.LDMLPluralRule, number>>} plurals Which of its texts each takes.
 */

/** These have their space built in. */
const FULL_WIDTH_STOP = /[。！？）」]$/;

/** The code of the language in use. */
export let language = "en";
/** @type {Catalogue} */
let catalogue = { messages: {}, plurals: {} };
let formats = formatsFor(language);
/** @type {(() => void)[]} */
const writers = [];

/**
 * As in the engine, a language that is not known has English plurals, and digits are 0 to 9.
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
 * For words that would otherwise be written only once.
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
 * The page's values have no forms or kinds, so a choice such as {name:f=a,*=b} takes its * word.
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
 * A text that depends on a number, which fills {count}.
 * @type {(count: number, one: string, other: string, values?: Values) => string}
 */
export const tn = (count, one, other, values = {}) => {
  const [texts, { plurals }] = [textsFor(one), catalogue];
  const index = plurals[formats.plural.select(count)] ?? plurals.other ?? 0;
  const text = texts[index] ?? texts.at(-1) ?? (count === 1 ? one : other);
  return filled(text, { ...values, count });
};

/**
 * Marks a text that is looked up later.
 * @param {string} english
 */
export const toTranslate = (english) => english;

/**
 * One after another, less any that are empty.
 * @param {string[]} sentences
 */
export const joined = (...sentences) =>
  sentences
    .filter(Boolean)
    .reduce((text, next) => text + (!text || FULL_WIDTH_STOP.test(text) ? "" : " ") + next, "");

/**
 * As in "a, b, c".
 * @param {string[]} items
 */
export const series = (items) => items.join(t(", "));

/**
 * As the player's own region writes it, if that has this language.
 * @type {(date: Date, style: Intl.DateTimeFormatOptions) => string}
 */
export function dated(date, style) {
  const regional = navigator.languages.filter((tag) => tag.startsWith(`${language}-`));
  return date.toLocaleString([...regional.flatMap(knownLocale), ...formats.locales], style);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
