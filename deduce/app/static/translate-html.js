// Looks up the texts that are written in index.html.
import { inEachLanguage, t } from "./words.js";

/** Call it before any script writes to the page, while all that it holds is English. */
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
