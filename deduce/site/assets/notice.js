// A brief notice that lies over the page, so that it moves nothing and takes no tap.

const SHOWN_MS = 5000;
/** A screen reader announces a status only if it was on the page before its text. */
const ANNOUNCING_DELAY_MS = 100;
const LOOK = {
  position: "fixed",
  inset: "6px 0 auto",
  zIndex: "10",
  width: "fit-content",
  maxWidth: "calc(100vw - 16px)",
  margin: "0 auto",
  padding: "6px 14px",
  borderRadius: "17px",
  background: "var(--ink)",
  color: "var(--paper)",
  fontSize: "14px",
  pointerEvents: "none",
};

/** @param {string} text */
export function showNotice(text) {
  const notice = document.createElement("p");
  notice.className = "unseen";
  notice.setAttribute("role", "status");
  // An open dialog, such as the tutorial, covers and silences all that is outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  setTimeout(() => {
    notice.className = "";
    Object.assign(notice.style, LOOK);
    notice.textContent = text;
  }, ANNOUNCING_DELAY_MS);
  setTimeout(() => notice.remove(), SHOWN_MS);
}
