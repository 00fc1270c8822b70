// Converts between picture files and the raw pixels that the engine's picture reader uses.
import { t } from "../words.js";

/**
 * @typedef {{ width: number, height: number, rgb: string }} Pixels `rgb` has three bytes for each
 *   pixel, in base 64.
 */

const LONGEST_SIDE = 1400;
const PALE = 150;
const LARGEST_FILE = 128 * 2 ** 20;

/** @param {File} file */
const isHeic = (file) => /hei[cf]$/i.test(file.type || file.name);

/** @param {File} file */
export const isPicture = (file) => file.type.startsWith("image/") || isHeic(file);

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/**
 * Draws the file on the canvas, at a size that is enough for reading.
 * @param {File} file
 * @param {HTMLCanvasElement} canvas
 */
export async function decode(file, canvas) {
  if (file.size > LARGEST_FILE) throw new Error(t("That file is too large for this page."));
  const bitmap = await createImageBitmap(file).catch(() => {
    // Safari opens HEIC, and other browsers do not.
    if (isHeic(file))
      throw new Error(
        t("This browser cannot open HEIC photos. Save it as JPEG, or take a screenshot of it."),
      );
    throw new Error(t("That picture cannot be opened. Try a PNG, JPEG or WebP file."));
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const context = contextOf(canvas);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  context.fillStyle = isAllPale(context.getImageData(0, 0, canvas.width, canvas.height))
    ? "black"
    : "white";
  context.globalCompositeOperation = "destination-over";
  context.fillRect(0, 0, canvas.width, canvas.height);
}

/** @param {ImageData} image Whether all that is drawn would be lost on white, as the command judges. */
function isAllPale({ data }) {
  let isDrawn = false;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] <= 127) continue;
    if (0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2] <= PALE) return false;
    isDrawn = true;
  }
  return isDrawn;
}

/** @type {(canvas: HTMLCanvasElement) => Pixels} */
export function pixelsOf(canvas) {
  const { width, height } = canvas;
  const { data } = contextOf(canvas).getImageData(0, 0, width, height);
  const rows = Array.from({ length: height }, (_, row) => {
    const rgba = data.subarray(4 * width * row, 4 * width * (row + 1));
    return String.fromCharCode(...rgba.filter((_, at) => at % 4 < 3));
  });
  return { width, height, rgb: btoa(rows.join("")) };
}

/** @type {(pixels: Pixels) => string} Returns a data URL for an image element. */
export function addressOf({ width, height, rgb }) {
  const bytes = atob(rgb);
  const image = new ImageData(width, height);
  image.data.fill(255);
  for (let at = 0; at < bytes.length; at += 1) {
    image.data[at + Math.floor(at / 3)] = bytes.charCodeAt(at);
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  contextOf(canvas).putImageData(image, 0, 0);
  return canvas.toDataURL();
}
