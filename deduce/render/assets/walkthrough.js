"use strict";
const { parts, cell, margin } = JSON.parse(document.getElementById("drawing").textContent);
const [stage, back, next, place] = ["stage", "back", "next", "place"].map((id) => document.getElementById(id));
const board = stage.querySelector("svg");
const sections = [...document.querySelectorAll("section")];
// A stop is a section, or one link of a what-if inside it.
const stops = [...document.querySelectorAll("[data-parts]")];
let current = 0;

function paint(svg, stop) {
  svg.innerHTML = stop.dataset.parts.split(" ").map((run) => {
    const [first, last = first] = run.split("-").map(Number);
    return parts.slice(first, last + 1).join("");
  }).join("");
  svg.setAttribute("aria-label", stop.dataset.alt);
}

function show(index, scroll = true) {
  current = Math.max(0, Math.min(stops.length - 1, index));
  const stop = stops[current];
  const section = stop.closest("section");
  paint(board, stop);
  centreConclusion();
  document.querySelectorAll(".current").forEach((old) => old.classList.remove("current"));
  [stop, section].forEach((element) => element.classList.add("current"));
  const label = section.querySelector(".label")?.textContent;
  place.textContent = label ? `Step ${label}` : section.querySelector("h2").textContent;
  back.setAttribute("aria-disabled", current === 0);
  next.setAttribute("aria-disabled", current === stops.length - 1);
  if (!scroll) return;
  if (location.hash !== `#${section.id}`) history.replaceState(null, "", `#${section.id}`);
  // On a phone the board stays above the text, and must not cover it.
  const stacked = getComputedStyle(stage.parentElement).display === "block";
  const top = stacked ? stage.offsetHeight + 4 : innerHeight / 4;
  scrollBy(0, stop.getBoundingClientRect().top - top);
}

// On a phone a large board is wider than its window, and scrolls to where the step is.
function centreConclusion() {
  const target = board.querySelector(".conclusion, .pencil-shade, .evidence")?.getBoundingClientRect();
  const view = board.parentElement.getBoundingClientRect();
  if (target) board.parentElement.scrollBy(target.x - view.x - view.width / 2, target.y - view.y - view.height / 2);
}

function followAddress() {
  const wanted = Number(/^#step-(\d+)$/.exec(location.hash)?.[1]);
  // A step that was folded is found in the section that holds it.
  const section = wanted
    ? sections.findLast((other) => parseInt(other.id.slice(5)) <= wanted)
    : sections.find((other) => `#${other.id}` === location.hash);
  show(stops.indexOf(section), Boolean(section));
}

function light(target) {
  board.querySelector(".lit")?.remove();
  if (!target.matches?.(".square")) return;
  const [row, column] = target.textContent.match(/\d+/g).map((n) => margin + (n - 1) * cell);
  board.insertAdjacentHTML("beforeend", `<rect class="lit" x="${column}" y="${row}" width="${cell}" height="${cell}"/>`);
}

back.onclick = () => show(current - 1);
next.onclick = () => show(current + 1);
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!move || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  show(current + move);
});
addEventListener("pointerover", (event) => light(event.target));
addEventListener("click", (event) => {
  const stop = event.target.closest("[data-parts]");
  if (stop && stop !== stops[current]) show(stops.indexOf(stop), false);
  light(event.target);
});
addEventListener("beforeprint", () => {
  document.querySelector("details").open = true;
  if (document.body.classList.contains("illustrated")) return;
  document.body.classList.add("illustrated");
  for (const section of sections) {
    const figure = board.cloneNode(false);
    paint(figure, section);
    section.prepend(figure);
  }
});
stage.querySelector("nav").hidden = false;
followAddress();
