// The status line over the board: solved, a broken rule, or how many twins are left.
import { byId, setText } from "../dom.js";
import { t, tn } from "../words.js";

/** @import { inspect } from "../rules.js" */

/**
 * @param {ReturnType<typeof inspect>} found
 * @param {boolean} hasShades
 * @param {boolean} showErrors
 * @param {number} wrong How many marks are shown as wrong.
 */
export function showStatus({ problems, repeats, solved }, hasShades, showErrors, wrong) {
  /** @type {(style: string, text: string) => void} */
  const show = (style, text) => {
    byId("status").className = style;
    setText("status", text);
  };
  if (solved && !hasShades) show("", t("No number repeats, so there is nothing to shade."));
  else if (solved) show("solved", t("Solved!"));
  else if (showErrors && problems.length) show("broken", problems[0]);
  else if (wrong) show("broken", tn(wrong, "{count} mark is wrong.", "{count} marks are wrong."));
  else if (!repeats.length) show("broken", t("No twins are left, but a rule is broken."));
  else show("", tn(repeats.length, "{count} set of twins left", "{count} sets of twins left"));
}
