// Helpers that all dialogs share: finding them, closing them, and closing on a backdrop click.
import { typedById } from "./dom.js";
import { mayBeSecondTap } from "./double-taps.js";

/** @param {string} id */
export const dialogById = (id) => typedById(id, HTMLDialogElement);

export const aDialogIsOpen = () => Boolean(document.querySelector("dialog[open]"));

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function setUpDialogs() {
  for (const dialog of document.querySelectorAll("dialog:not(.screen)")) {
    // A dialog's children fill it, so a click whose target is the dialog was on the backdrop.
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog && !mayBeSecondTap() && dialog instanceof HTMLDialogElement)
        dialog.close();
    });
  }
}
