// Steps through a one-file walkthrough, in which this script is inlined.

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
function one(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** @type {{ parts: string[], cell: number, margin: number, step: string }} */
const { parts, cell, margin, step } = JSON.parse(one("#drawing", HTMLElement).textContent);
const [stage, picture, back, next, place] = ["#stage", "#picture", "#back", "#next", "#place"].map(
  (id) => one(id, HTMLElement),
);
const board = one("#picture svg", SVGSVGElement);
const sections = [...document.querySelectorAll("section")];
// A stop is a section, or one link of a what-if inside it.
const stops = [...document.querySelectorAll("[data-parts]")];
let current = 0;

/**
 * @param {Element} svg
 * @param {Element} stop
 */
function paint(svg, stop) {
  svg.innerHTML = (stop.getAttribute("data-parts") ?? "")
    .split(" ")
    .map((run) => {
      const [first, last = first] = run.split("-").map(Number);
      return parts.slice(first, last + 1).join("");
    })
    .join("");
  svg.setAttribute("aria-label", stop.getAttribute("data-alt") ?? "");
}

/** @param {number} index */
function show(index, scroll = true) {
  current = Math.max(0, Math.min(stops.length - 1, index));
  const stop = stops[current];
  const section = stop.closest("section") ?? stop;
  paint(board, stop);
  centreConclusion();
  for (const old of document.querySelectorAll(".current")) old.classList.remove("current");
  for (const element of [stop, section]) element.classList.add("current");
  const label = section.querySelector(".label")?.textContent;
  const heading = section.querySelector("h2")?.textContent ?? "";
  place.textContent = label ? step.replace("#", label) : heading;
  back.setAttribute("aria-disabled", String(current === 0));
  next.setAttribute("aria-disabled", String(current === stops.length - 1));
  if (!scroll) return;
  if (location.hash !== `#${section.id}`) history.replaceState(null, "", `#${section.id}`);
  // On a phone the board stays above the text, and must not cover it.
  const stacked = getComputedStyle(one("main", HTMLElement)).display === "block";
  const top = stacked ? stage.offsetHeight + 4 : innerHeight / 4;
  // The browser scrolls to the address's section too, and may do so later.
  document.documentElement.style.scrollPaddingTop = `${top}px`;
  scrollBy(0, stop.getBoundingClientRect().top - top);
}

// On a phone a large board is wider than its window, and scrolls to where the step is.
function centreConclusion() {
  const target = board
    .querySelector(".conclusion, .pencil-shade, .evidence")
    ?.getBoundingClientRect();
  const view = picture.getBoundingClientRect();
  if (target)
    picture.scrollBy(target.x - view.x - view.width / 2, target.y - view.y - view.height / 2);
}

function followAddress() {
  const wanted = Number(/^#step-(\d+)$/.exec(location.hash)?.[1]);
  // A step that was folded is found in the section that holds it.
  const section = wanted
    ? sections.findLast((other) => parseInt(other.id.slice(5), 10) <= wanted)
    : sections.find((other) => `#${other.id}` === location.hash);
  show(section ? stops.indexOf(section) : 0, Boolean(section));
}

/** @param {EventTarget | null} target */
function light(target) {
  board.querySelector(".lit")?.remove();
  if (!(target instanceof Element && target.matches(".square"))) return;
  const [row, column] = target.textContent
    .slice(1)
    .split("c")
    .map((n) => margin + (Number(n) - 1) * cell);
  board.insertAdjacentHTML(
    "beforeend",
    `<rect class="lit" x="${column}" y="${row}" width="${cell}" height="${cell}"/>`,
  );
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
  const stop = event.target instanceof Element && event.target.closest("[data-parts]");
  if (stop && stop !== stops[current]) show(stops.indexOf(stop), false);
  light(event.target);
});
addEventListener("beforeprint", () => {
  one("details", HTMLDetailsElement).open = true;
  if (document.body.classList.contains("illustrated")) return;
  document.body.classList.add("illustrated");
  for (const section of sections) {
    const figure = /** @type {Element} */ (board.cloneNode(false));
    paint(figure, section);
    section.prepend(figure);
  }
});
one("nav", HTMLElement).hidden = false;
followAddress();
