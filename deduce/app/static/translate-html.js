// Translates the texts that are written in index.html, and again at each change of language.
import { inEachLanguage, t } from "./words.js";

/** Call this before any script writes to the page, while all of the page's text is English. */
export function translateHtml() {
  /** @type {Node[]} */
  const nodes = ["aria-label", "alt"].flatMap((name) =>
    [...document.querySelectorAll(`[${name}]`)].flatMap((one) => one.getAttributeNode(name) ?? []),
  );
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (walker.currentNode.parentElement?.translate) nodes.push(walker.currentNode);
  }
  for (const node of nodes) {
    const english = node.nodeValue?.trim();
    if (!english) continue;
    inEachLanguage(() => {
      node.nodeValue = t(english);
    });
  }
}
