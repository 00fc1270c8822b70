// The dialog that lists a walkthrough's ideas, to jump to one.
import { dialogById } from "../dialogs.js";
import { byId, element, typedById } from "../dom.js";

/** @import { Deck } from "../api.js" */

export const skipsRoutine = () => typedById("skip-routine", HTMLInputElement).checked;

/**
 * @param {Deck["outline"]} outline
 * @param {number} index The slide that is showing.
 * @param {(index: number) => void} jump
 */
export function openOutline(outline, index, jump) {
  const dialog = dialogById("ideas");
  const current = outline.findLast(({ slide }) => slide <= index);
  const buttons = outline.map((entry) => {
    const onclick = () => {
      dialog.close();
      jump(entry.slide);
    };
    const ariaCurrent = entry === current ? "step" : null;
    return element(
      "button",
      { className: "stop", ariaCurrent, onclick },
      entry.heading,
      element("span", { className: "detail" }, entry.detail),
    );
  });
  byId("idea-list").replaceChildren(...buttons.map((button) => element("li", {}, button)));
  dialog.showModal();
  buttons.find(({ ariaCurrent }) => ariaCurrent)?.focus();
}
