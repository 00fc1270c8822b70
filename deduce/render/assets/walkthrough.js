// Steps through a one-file walkthrough. html.py inlines this script after the two that it imports.
import { deck, one, Picture } from "./walkthrough-board.js";
import { Practice } from "./walkthrough-practice.js";

/** @import { Square } from "./walkthrough-board.js" */

const [stage, back, next, place, menu, wayBack] = [
  "#stage",
  "#back",
  "#next",
  "#place",
  "#menu",
  "#return",
].map((id) => one(id, HTMLElement));
const outline = one("#outline", HTMLSelectElement);
const picture = new Picture(one("#picture svg", SVGSVGElement));
const sections = [...document.querySelectorAll("section")];
const beats = [...document.querySelectorAll("section li")];
const LAST_READ = `hitori-deduce.walkthrough.${location.pathname}.${document.title}.${beats.length}`;
let current = 0;
let closeUp = false;
/** @type {Practice | null} */
let practice = null;

/** @param {string} id */
const isTicked = (id) => one(id, HTMLInputElement).checked;

/** @param {number} index */
function show(index, { scroll = true, close = false } = {}) {
  [current, closeUp] = [Math.max(0, Math.min(beats.length - 1, index)), close];
  const [stop, beat] = [deck.slides[current], beats[current]];
  const section = beat.closest("section") ?? beat;
  setPractice(null);
  const block = isTicked("#whole") ? Picture.WHOLE : picture.blockFor(stop, closeUp);
  picture.glide(Picture.assembled(stop.parts), block, stop.squares);
  const words = (beat.querySelector(".spoken") ?? beat).textContent;
  picture.svg.ariaLabel = words;
  for (const old of document.querySelectorAll(".current")) old.classList.remove("current");
  for (const element of [beat, section]) element.classList.add("current");
  const label = section.querySelector(".label")?.textContent;
  const heading = section.querySelector("h2")?.textContent ?? "";
  place.textContent = label ? deck.words.step.replace("#", label) : heading;
  outline.value = String(deck.outline.findLast(({ slide }) => slide <= current)?.slide);
  back.ariaDisabled = String(current === 0);
  next.ariaDisabled = String(current === beats.length - 1);
  if (!scroll) return;
  one("#announced", HTMLElement).textContent = words;
  remember(section);
  scrollToWords(beat, section);
}

/** @type {(beat: Element, section: Element) => void} */
function scrollToWords(beat, section) {
  // On a phone the board stays above the text, and must not cover it.
  const stacked = getComputedStyle(one("main", HTMLElement)).display === "block";
  const top = stacked ? stage.offsetHeight + 4 : innerHeight / 4;
  // The browser scrolls to the address's section too, and may do so later.
  document.documentElement.style.scrollPaddingTop = `${top}px`;
  const [own, whole] = [beat.getBoundingClientRect(), section.getBoundingClientRect()];
  const withHeading = own.bottom - whole.top <= innerHeight - top;
  scrollBy(0, (withHeading ? whole.top : own.top) - top);
}

/** @param {Element} section Keeps the place in the address, and for the next visit. */
function remember(section) {
  const within = beats.slice(0, current).filter((beat) => section.contains(beat)).length;
  history.replaceState(null, "", `#${section.id}${within ? `/${within + 1}` : ""}`);
  try {
    localStorage.setItem(LAST_READ, String(current));
  } catch {
    // Some browsers give a file no storage. The address still has the place.
  }
}

/** @param {1 | -1} by */
function turn(by) {
  const closesIn = by > 0 && !closeUp && !isTicked("#whole");
  if (closesIn && picture.needsCloseUp(deck.slides[current])) return show(current, { close: true });
  let index = current + by;
  while (isTicked("#skip") && deck.slides[index]?.routine) index += by;
  show(index);
}

/** @param {number} index Goes there, and offers the way back. */
function jump(index) {
  const from = current;
  menu.hidePopover();
  offerReturn(index === from ? null : from);
  show(index);
}

/** @param {number | null} index */
function offerReturn(index) {
  wayBack.hidden = index === null;
  wayBack.onclick = () => {
    offerReturn(null);
    show(index ?? current);
  };
}

/** @param {Practice | null} started While the reader is trying, the words to come are hidden. */
function setPractice(started) {
  practice = started;
  document.body.classList.toggle("practising", Boolean(started));
  one("#trying", HTMLElement).hidden = !started;
}

function tryFirst() {
  setPractice(new Practice(picture, deck.slides[current], picture.block));
  scrollToWords(beats[current], beats[current]);
}

function playOn() {
  menu.hidePopover();
  // Start from a picture with no pencil marks, which an argument under way would have.
  const start = deck.slides.findLastIndex(
    (stop, index) =>
      index <= current &&
      (stop.since !== deck.slides[index - 1]?.since || stop.goal || stop.routine),
  );
  show(start);
  setPractice(new Practice(picture, deck.slides[start], Picture.WHOLE));
}

function followAddress() {
  const [id, beat = "1"] = location.hash.slice(1).split("/");
  const wanted = Number(/^step-(\d+)$/.exec(id)?.[1]);
  // A step that was folded is found in the section that holds it.
  const section = wanted
    ? sections.findLast((other) => parseInt(other.id.slice(5), 10) <= wanted)
    : sections.find((other) => other.id === id);
  const first = beats.findIndex((other) => section?.contains(other));
  show(section ? first + (Number(beat) || 1) - 1 : 0, { scroll: Boolean(section) });
}

/** @param {EventTarget | null} target */
function light(target) {
  picture.svg.querySelector(".lit")?.remove();
  if (!(target instanceof Element && target.matches(".square"))) return;
  const [row, column] = target.textContent.slice(1).split("c").map(Number);
  picture.add(Picture.box("lit", [row, column]));
}

/** @param {Square | null} square A tap on a note goes to its proof. */
function tapPicture(square) {
  if (!square) return;
  if (practice) return practice.tap(square);
  const note = deck.notes.find(
    ({ label, ways }) =>
      deck.slides[current].notes.includes(label) &&
      ways.flatMap((way) => [...way.shade, ...way.circle].map(String)).includes(String(square)),
  );
  if (note) jump(note.slide);
}

/** Gives each section its pictures for paper: one for each case, with its words. */
function illustrate() {
  one("details", HTMLDetailsElement).open = true;
  if (document.body.classList.contains("illustrated")) return;
  document.body.classList.add("illustrated");
  sections.forEach((section, index) => {
    for (const [parts, crop, paragraphs] of deck.print[index]) {
      const figure = section.appendChild(document.createElement("figure"));
      const svg = figure.appendChild(/** @type {SVGSVGElement} */ (picture.svg.cloneNode(false)));
      new Picture(svg).paint(Picture.assembled(parts), crop ?? Picture.WHOLE);
      for (const text of paragraphs) figure.appendChild(document.createElement("p")).append(text);
    }
  });
}

back.onclick = () => turn(-1);
next.onclick = () => turn(1);
outline.onchange = () => jump(Number(outline.value));
one("#whole", HTMLElement).onchange = () => show(current);
one("#play", HTMLElement).onclick = playOn;
one("#check", HTMLElement).onclick = () => practice?.check();
picture.svg.onclick = (event) => tapPicture(picture.squareUnder(event));
addEventListener("hashchange", followAddress);
addEventListener("resize", () => practice || show(current, { scroll: false, close: closeUp }));
addEventListener("keydown", (event) => {
  const isPlain = !(event.altKey || event.metaKey || event.ctrlKey || event.target === outline);
  if (!isPlain || !["ArrowLeft", "ArrowRight"].includes(event.key)) return;
  event.preventDefault();
  turn(event.key === "ArrowLeft" ? -1 : 1);
});
addEventListener("pointerover", (event) => light(event.target));
addEventListener("click", ({ target }) => {
  const beat = target instanceof Element && target.closest("section li");
  if (!beat) return;
  const tries = target.matches(".try");
  if (tries || beat !== beats[current]) show(beats.indexOf(beat), { scroll: tries });
  if (tries) tryFirst();
  light(target);
});
addEventListener("beforeprint", illustrate);
history.scrollRestoration = "manual";
one("nav", HTMLElement).hidden = false;
document.body.classList.add("scripted");
// Without exactly one solution there is nothing to check a reader's marks against.
document.body.classList.toggle("unsolved", !deck.solution);
try {
  const left = Number(localStorage.getItem(LAST_READ));
  if (left && !location.hash) offerReturn(left);
} catch {
  // Some browsers give a file no storage.
}
followAddress();
