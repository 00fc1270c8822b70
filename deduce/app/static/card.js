// The coach's card: a few words, or slides to step through.
import { byId, element } from "./api.js";
import * as board from "./board.js";

let shown = { slides: [] }, index = 0;

function write({ heading = "", text, note = "", spoken = "" }) {
  byId("heading").textContent = heading;
  byId("note").textContent = note;
  // Where the text points at the picture, a screen reader is given the squares' names instead.
  byId("spoken").textContent = spoken;
  byId("text").ariaHidden = Boolean(spoken);
  const pieces = text.split(/\b(r\d+c\d+)\b/);
  byId("text").replaceChildren(...pieces.map((piece, at) => (at % 2 ? element("span", { className: "square" }, piece) : piece)));
}

export function say(text, heading = "") {
  shown = { slides: [] };
  byId("stepper").hidden = true;
  write({ heading, text });
}

export function present(answer) {
  shown = answer;
  byId("stepper").hidden = answer.slides.length < 2;
  turnTo(0);
}

function turnTo(wanted) {
  index = Math.max(0, Math.min(shown.slides.length - 1, wanted));
  write(shown.slides[index]);
  board.paint(shown.parts, shown.slides[index].parts);
  byId("place").textContent = `${index + 1} of ${shown.slides.length}`;
  byId("back").ariaDisabled = index === 0;
  byId("next").ariaDisabled = index === shown.slides.length - 1;
}

byId("back").onclick = () => turnTo(index - 1);
byId("next").onclick = () => turnTo(index + 1);
