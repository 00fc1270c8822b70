// Keeps the second tap of a double tap from landing on whatever has moved under the finger.

const DOUBLE_TAP_MS = 350;
const CONTROLS = "button, select, input, textarea, label, summary, [role=gridcell]";
let latestTap = -Infinity;
let watching = 0;

/** Whether a click that comes now may be the second half of a double tap. */
export const mayBeSecondTap = () => performance.now() - latestTap < DOUBLE_TAP_MS;

/**
 * For a moment, any other control that comes under the point takes no taps, and nor do those beside
 * it. The tapped control itself still does, so that a square can be tapped twice for a circle.
 * @param {MouseEvent} tap
 */
function shieldAfter({ clientX, clientY, target, detail }) {
  // A key or a screen reader clicks with no point.
  if (!detail || !(target instanceof Element)) return;
  const tapped = target.closest(CONTROLS);
  if (!tapped) return;
  latestTap = performance.now();
  cancelAnimationFrame(watching);
  (function watch() {
    watching = requestAnimationFrame(() => {
      if (!mayBeSecondTap()) return dropShields();
      const under = document.elementFromPoint(clientX, clientY)?.closest(CONTROLS);
      // A label passes its click on to its control, which is no second tap.
      if (under && !under.contains(tapped) && !tapped.contains(under))
        (under.closest("[role=grid]") ?? under.parentElement)?.classList.add("shielded");
      watch();
    });
  })();
}

function dropShields() {
  for (const part of document.querySelectorAll(".shielded")) part.classList.remove("shielded");
}

export const guardAgainstDoubleTaps = () =>
  addEventListener("click", shieldAfter, { capture: true });
