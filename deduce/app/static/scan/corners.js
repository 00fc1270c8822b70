// Four handles on the picture, which the player moves to the corners of the grid.
import { byId, element, typedById } from "../dom.js";
import { inEachLanguage, t, toTranslate } from "../words.js";

/** @typedef {[x: number, y: number]} Point In the picture's pixels. */

const NAMES = [
  toTranslate("Top left corner"),
  toTranslate("Top right corner"),
  toTranslate("Bottom right corner"),
  toTranslate("Bottom left corner"),
];
const STEP = 0.005;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const photo = typedById("photo", HTMLCanvasElement);
/** @type {Point[]} The corners, clockwise, as fractions of the picture's width and height. */
let shares = [];
/** @type {HTMLButtonElement[]} */
let handles = [];

/** @type {() => Point[]} */
export const outline = () => shares.map(([x, y]) => [x * photo.width, y * photo.height]);

/** @param {Point[]} [points] Where to put the handles. By default, near the picture's corners. */
export function place(points) {
  shares = points?.map(([x, y]) => [x / photo.width, y / photo.height]) ?? [
    [0.15, 0.15],
    [0.85, 0.15],
    [0.85, 0.85],
    [0.15, 0.85],
  ];
  byId("photo-frame").style.setProperty("--shape", String(photo.width / photo.height));
  draw();
}

function draw() {
  shares.forEach(([x, y], at) => {
    Object.assign(handles[at].style, { left: `${100 * x}%`, top: `${100 * y}%` });
  });
  typedById("outline", SVGPolygonElement).setAttribute("points", shares.join(" "));
}

/** @type {(corner: number, x: number, y: number) => void} */
function move(corner, x, y) {
  shares[corner] = [Math.max(0, Math.min(1, x)), Math.max(0, Math.min(1, y))];
  draw();
}

/** @type {(name: string, corner: number) => HTMLButtonElement} */
function handleFor(name, corner) {
  const handle = element("button", { className: "handle" });
  inEachLanguage(() => {
    handle.ariaLabel = t(name);
  });
  handle.onpointerdown = ({ pointerId }) => handle.setPointerCapture(pointerId);
  handle.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (!handle.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = photo.getBoundingClientRect();
    move(corner, (clientX - left) / width, (clientY - top) / height);
  };
  handle.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [[x, y], [right, down]] = [shares[corner], ARROWS[event.key]];
    const step = event.shiftKey ? 10 * STEP : STEP;
    move(corner, x + right * step, y + down * step);
  };
  return handle;
}

export function setUpCorners() {
  handles = NAMES.map(handleFor);
  byId("handles").append(...handles);
}
