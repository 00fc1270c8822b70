// What all the dialogs do alike.
import { typedById } from "./dom.js";

/** @param {string} id */
export const dialogById = (id) => typedById(id, HTMLDialogElement);

export const aDialogIsOpen = () => Boolean(document.querySelector("dialog[open]"));

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function setUpDialogs() {
  for (const dialog of document.querySelectorAll("dialog:not(.screen)")) {
    // Its parts cover all of it, so a click on the dialog itself is one on its backdrop.
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog && dialog instanceof HTMLDialogElement) dialog.close();
    });
  }
}
