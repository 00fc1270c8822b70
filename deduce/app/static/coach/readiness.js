// How far the coach has loaded, and what to say to someone who is waiting for it.
import { byId, keepingFocus, setText, typedById } from "../dom.js";
import { watchCoach } from "../transport.js";
import { t } from "../words.js";

// A quicker answer would only make the notice flash.
const NOTICE_DELAY_MS = 400;
let loading = false;
let notice = 0;

/** @param {string} usual What to say once the coach has loaded. */
export const busyText = (usual) => (loading ? t("The coach is still loading…") : usual);

export function setUpReadiness() {
  const bar = typedById("loading", HTMLProgressElement);
  watchCoach(({ state, share }) => {
    loading = state === "loading";
    bar.hidden = !loading;
    bar.value = share;
    if (!byId("waiting").hidden) setText("waiting-for", busyText(t("Thinking…")));
  });
}

/** @param {boolean} waiting */
export function showWaiting(waiting) {
  clearTimeout(notice);
  byId("card").ariaBusy = String(waiting);
  if (waiting) {
    notice = setTimeout(() => {
      byId("waiting").hidden = false;
      setText("waiting-for", busyText(t("Thinking…")));
    }, NOTICE_DELAY_MS);
  } else if (!byId("waiting").hidden) {
    keepingFocus(
      () => byId("waiting").toggleAttribute("hidden", true),
      () => byId("words"),
    );
  }
}
