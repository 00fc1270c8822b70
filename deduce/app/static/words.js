// Every text that a player sees or hears passes through here, whole. The English is the key.

/** @typedef {Record<string, string | number>} Values For placeholders such as {name}. */
/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Catalogue */

/** @type {Catalogue} */
let catalogue = {};
let plurals = new Intl.PluralRules("en");

/**
 * Call it before anything is shown.
 * @param {string} language
 * @param {Catalogue} texts A counted text has its forms under its English plural.
 */
export function useLanguage(language, texts) {
  catalogue = texts;
  plurals = new Intl.PluralRules(language);
  document.documentElement.lang = language;
}

/** @type {(text: string, values: Values) => string} */
const filled = (text, values) =>
  text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));

/**
 * @param {string} english
 * @param {Values} [values]
 */
export function t(english, values = {}) {
  const found = catalogue[english];
  return filled(typeof found === "string" ? found : english, values);
}

/**
 * A text that depends on a number, which fills {count}.
 * @param {number} count
 * @param {string} one
 * @param {string} other
 * @param {Values} [values]
 */
export function tn(count, one, other, values = {}) {
  const forms = catalogue[other];
  const found = typeof forms === "object" ? (forms[plurals.select(count)] ?? forms.other) : forms;
  return filled(found ?? (count === 1 ? one : other), { ...values, count });
}

/** Looks up the texts that are written in index.html. */
export function translateMarkup() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode.nodeValue?.trim();
    if (text) walker.currentNode.nodeValue = t(text);
  }
  for (const name of ["aria-label", "alt"]) {
    for (const node of document.querySelectorAll(`[${name}]`))
      node.setAttribute(name, t(node.getAttribute(name) ?? ""));
  }
}

/**
 * The engine's refusals are written to follow a command's name, so they are made sentences here.
 * @param {unknown} error
 */
export function messageOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?!。]$/.test(text) ? "" : "."}`;
}
