// A lesson's worked example: a picture with its words, and buttons to go from beat to beat.
import { assemblePicture } from "../board/draw-position.js";
import { withSquares } from "../coach/card.js";
import { element } from "../dom.js";
import { t } from "../words.js";

/** @import { Example } from "../api.js" */

/** @param {Example} example */
export function exampleOf({ slides, parts, size }) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  svg.classList.add("board");
  svg.ariaHidden = "true";
  // Every beat's words lie in one place, so the buttons do not move as the words change.
  const beats = slides.map(({ text }) =>
    element("p", { ariaHidden: "true" }, ...withSquares(text)),
  );
  const spoken = element("p", { className: "unseen", ariaLive: "polite" });
  const place = element("span");
  const back = element("button", { className: "small", onclick: () => show(index - 1) }, t("Back"));
  const next = element(
    "button",
    { className: "small main", onclick: () => show(index + 1) },
    t("Next"),
  );
  let index = 0;
  /** @param {number} wanted */
  function show(wanted) {
    index = Math.max(0, Math.min(slides.length - 1, wanted));
    svg.innerHTML = assemblePicture(parts, slides[index].parts);
    for (const beat of beats) beat.classList.toggle("current", beat === beats[index]);
    spoken.textContent = slides[index].spoken || slides[index].text;
    place.textContent = t("{place} of {total}", { place: index + 1, total: slides.length });
    back.ariaDisabled = String(index === 0);
    next.ariaDisabled = String(index === slides.length - 1);
  }
  show(0);
  const buttons =
    slides.length > 1 ? [element("div", { className: "turns" }, back, place, next)] : [];
  return element(
    "div",
    { className: "example" },
    svg,
    element("div", { className: "beats" }, ...beats),
    spoken,
    ...buttons,
  );
}
