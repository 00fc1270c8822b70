// Shows a warning for as long as any game could not be saved.
import { byId } from "../dom.js";
import * as storage from "../storage/local-storage.js";
import { t } from "../words.js";
import { countWaiting } from "./shelf.js";

const REASONS = {
  full: () => t("Not saved: this browser's storage is full. Export your games, or delete some."),
  off: () => t("Not saved: this browser's storage is off. Export your games to keep them."),
};

export const warning = () => (countWaiting() ? REASONS[storage.trouble]() : "");

export function updateWarning() {
  const text = warning();
  const reason = byId("unsaved-reason");
  byId("unsaved").hidden = !text;
  // Leave unchanged text alone, or a screen reader would repeat it at every move.
  if (reason.textContent !== text) reason.textContent = text;
}
