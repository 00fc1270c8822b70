// Version vectors, which tell whether one save of a game continues another or the two diverged.
// localStorage has no locks, so two tabs can both write before either hears of the other.
import { randomId } from "./ids.js";

/** @typedef {Record<string, number>} VersionVector The number of each tab's latest edit. */

const THIS_TAB = randomId();
let editsMade = 0;

/** @param {VersionVector} edits */
export function withLocalEdit(edits) {
  editsMade += 1;
  return { ...edits, [THIS_TAB]: editsMade };
}

/**
 * Whether `version` includes every edit of `other`: it is the same save, or a later one.
 * @param {{ edits: VersionVector }} version
 * @param {{ edits: VersionVector }} other
 */
export const descendsFrom = (version, other) =>
  Object.entries(other.edits).every(([tab, latest]) => (version.edits[tab] ?? 0) >= latest);
