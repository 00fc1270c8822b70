// The coach's card: a few words, or slides to step through.

import * as board from "./board.js";
import { byId, element } from "./dom.js";
import { messageOf } from "./words.js";

/** @import { Slides, Words } from "./api.js" */

/** @type {Slides} */
let shown = { slides: [], parts: [] };
let index = 0;

/** @param {Words} words */
function write({ heading = "", text, note = "", spoken = "" }) {
  byId("heading").textContent = heading;
  byId("note").textContent = note;
  // Where the text points at the picture, a screen reader is given the squares' names instead.
  byId("spoken").textContent = spoken;
  byId("text").ariaHidden = String(Boolean(spoken));
  const pieces = text.split(/\b(r\d+c\d+)\b/);
  byId("text").replaceChildren(
    ...pieces.map((piece, at) =>
      at % 2 ? element("span", { className: "square" }, piece) : piece,
    ),
  );
}

/** @param {string} text */
export function say(text, heading = "") {
  shown = { slides: [], parts: [] };
  byId("stepper").hidden = true;
  write({ heading, text });
}

/** @param {unknown} error */
export const complain = (error) => say(messageOf(error), "That did not work");

/** @param {Slides} answer */
export function present(answer) {
  shown = answer;
  byId("stepper").hidden = answer.slides.length < 2;
  turnTo(0);
}

/** @param {number} wanted */
function turnTo(wanted) {
  index = Math.max(0, Math.min(shown.slides.length - 1, wanted));
  write(shown.slides[index]);
  board.paint(shown.parts, shown.slides[index].parts);
  byId("place").textContent = `${index + 1} of ${shown.slides.length}`;
  byId("back").ariaDisabled = String(index === 0);
  byId("next").ariaDisabled = String(index === shown.slides.length - 1);
}

byId("back").onclick = () => turnTo(index - 1);
byId("next").onclick = () => turnTo(index + 1);
