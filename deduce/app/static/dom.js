// Finding and making the page's elements.

/** @param {string} id */
export const byId = (id) => typedById(id, HTMLElement);

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function typedById(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} called ${id}.`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * A button that is offered beside a message.
 * @typedef {{ label: string, act: () => unknown, id?: string, main?: boolean }} Offer
 */

/** @param {Offer} offer */
export function offerButton({ label, act, id, main }) {
  const className = main ? "small main" : "small";
  return element("button", { className, onclick: () => act(), ...(id && { id }) }, label);
}

/**
 * Makes a change to the page. If the change hides or removes the focused element, the focus moves
 * to the element that `fallback` returns.
 * @param {() => void} change
 * @param {() => HTMLElement | null | undefined} fallback
 */
export function keepingFocus(change, fallback) {
  const focused = document.activeElement;
  change();
  if (focused && !focused.getClientRects().length) fallback()?.focus({ preventScroll: true });
}

/**
 * Sets an element's text only if it differs, since a screen reader repeats text that is rewritten.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
