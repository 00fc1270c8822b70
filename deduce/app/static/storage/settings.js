// The player's settings, and their dialog.
import { dialogById } from "../dialogs.js";
import { byId } from "../dom.js";
import { readValue, updateValue } from "./values.js";

const DEFAULTS = { errors: "rules", circleFirst: false, twins: false, timer: false, theme: "auto" };

export const settings = { ...DEFAULTS };

function load() {
  const stored = readValue("settings");
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    const control = byId(`set-${name}`);
    if (control instanceof HTMLSelectElement) {
      const known = [...control.options].some(({ value }) => value === stored[name]);
      control.value = String(known ? stored[name] : usual);
    } else if (control instanceof HTMLInputElement) control.checked = stored[name] === true;
    Object.assign(settings, { [name]: chosenIn(control) });
  }
  document.documentElement.dataset.theme = settings.theme;
  byId("taps-shade-first").hidden = settings.circleFirst;
  byId("taps-circle-first").hidden = !settings.circleFirst;
}

/** @param {HTMLElement} control */
function chosenIn(control) {
  if (control instanceof HTMLInputElement) return control.checked;
  return control instanceof HTMLSelectElement ? control.value : null;
}

/** @param {() => void} onChange */
export function setUpSettings(onChange) {
  load();
  for (const name of Object.keys(DEFAULTS)) {
    byId(`set-${name}`).onchange = () => {
      updateValue("settings", { [name]: chosenIn(byId(`set-${name}`)) });
      load();
      onChange();
    };
  }
  addEventListener("storage", ({ key }) => {
    if (!key?.endsWith(".settings")) return;
    load();
    onChange();
  });
  byId("open-settings").onclick = () => dialogById("settings").showModal();
}
