// Hints, walkthroughs, ratings and new puzzles for a page of your own. Types are in hitori.d.ts.
import { ask, start, watch } from "./engine/client.js";
import { fragmentFor } from "./fragment.js";

/** @import { Puzzle, Readiness } from "./hitori.js" */

export class HitoriError extends Error {
  name = "HitoriError";
}

/**
 * @param {string} route
 * @param {{ signal?: AbortSignal }} options
 */
async function call(route, { signal, ...body }) {
  const { status, text } = await ask(`api/${route}`, body, signal);
  const answer = JSON.parse(text);
  if (status !== 200) throw new HitoriError(answer.message);
  return answer;
}

/** @param {string} route */
const question =
  (route) =>
  async (
    /** @type {Puzzle | string} */ puzzle,
    /** @type {{ signal?: AbortSignal }} */ options = {},
  ) =>
    call(route, {
      ...(typeof puzzle === "string" ? await parse(puzzle, options) : puzzle),
      ...options,
    });

export const hint = question("hint");
export const explain = question("explain");
export const check = question("check");
export const rate = question("rate");
export const review = question("review");

export const generate = (options = {}) => call("generate", options);

/**
 * @param {string} text
 * @param {{ signal?: AbortSignal, layout?: string, language?: string }} [options]
 */
export async function parse(text, { signal, layout, language } = {}) {
  const body = { text, layout, language, signal };
  const { puzzles, errors } = await call("parse", body);
  if (errors.length) throw new HitoriError(errors[0]);
  if (puzzles.length > 1) throw new HitoriError(`expected one puzzle, but found ${puzzles.length}`);
  return puzzles[0];
}

/** @param {(readiness: Readiness) => void} [onProgress] */
export function load(onProgress) {
  start();
  return new Promise((resolve, reject) => {
    const stop = watch((readiness) => {
      onProgress?.(readiness);
      if (readiness.state === "loading") return;
      queueMicrotask(() => stop());
      if (readiness.state === "ready") resolve(undefined);
      else reject(new Error("The engine could not be loaded."));
    });
  });
}

/**
 * @param {Element} element
 * @param {Puzzle | string} puzzle
 * @param {{ language?: string }} [options]
 */
export function embed(element, puzzle, { language } = {}) {
  const frame = document.createElement("iframe");
  const query = language ? `embed&language=${encodeURIComponent(language)}` : "embed";
  frame.src = new URL(`index.html?${query}${fragmentFor(puzzle)}`, import.meta.url).href;
  // Only the name, since the language may not be known until the frame has loaded.
  frame.title = (typeof puzzle !== "string" && puzzle.title) || "Hitori";
  Object.assign(frame.style, { width: "100%", maxWidth: "420px", height: "680px", border: "0" });
  element.replaceChildren(frame);
  return frame;
}
