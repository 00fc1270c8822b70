// Shows the engine's loading bar, and the "Thinking…" notice while an answer is awaited.
import { byId, keepingFocus, setText, typedById } from "../dom.js";
import { watchCoach } from "../transport.js";
import { t } from "../words.js";

// The notice is shown only after this delay, so that it does not flash for a quick answer.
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
