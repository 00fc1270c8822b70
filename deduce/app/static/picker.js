// The dialog for a new puzzle: made to order, pasted, or from a file.
import { call, Refusal } from "./api.js";
import { byId, element, typedById } from "./dom.js";
import { messageOf } from "./words.js";

/** @import { Puzzle } from "./game.js" */
/** @typedef {{ text: string } | { base64: string }} Source */

const LARGEST_FILE = 750_000;
const dialog = typedById("new", HTMLDialogElement);
const chooser = typedById("file", HTMLInputElement);
const pasted = typedById("pasted", HTMLTextAreaElement);

/** @param {string} id */
const chosen = (id) => typedById(id, HTMLSelectElement).value;

/**
 * @param {number} size
 * @param {string} level
 */
export async function made(size, level) {
  const { puzzles, message } = await call("api/generate", { size, level, seed: Date.now() });
  if (!puzzles.length) throw new Error(message);
  return { ...puzzles[0], title: `${size} by ${size}, ${level}` };
}

/** @param {File} file */
async function fileContent(file) {
  if (file.size > LARGEST_FILE) throw new Error("That file is too large for this page.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/** @param {Source} source */
async function parsed(source) {
  try {
    const answer = await call("api/parse", { ...source, layout: chosen("layout") });
    if (answer.needs_layout) byId("layout-choice").hidden = false;
    return answer;
  } catch (error) {
    if (error instanceof Refusal && error.needsLayout) byId("layout-choice").hidden = false;
    throw error;
  }
}

/** @param {() => Promise<string | undefined>} work Gives what to say when it is done. */
function attempt(work) {
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    byId("choices").replaceChildren();
    byId("problem").textContent = "Working…";
    byId("problem").textContent = (await work().catch(messageOf)) ?? "";
  };
}

/** @param {(puzzle: Puzzle) => void} start */
export function setUpPicker(start) {
  /** @type {(puzzle: Puzzle) => undefined} */
  const play = (puzzle) => {
    dialog.close();
    start(puzzle);
  };
  /** @param {Source} source */
  const read = async (source) => {
    const { puzzles, errors } = await parsed(source);
    if (puzzles.length === 1 && !errors.length) return play(puzzles[0]);
    byId("choices").replaceChildren(
      ...puzzles.map((puzzle, index) =>
        element(
          "button",
          { onclick: () => play(puzzle) },
          String(puzzle.title ?? puzzle.id ?? `Puzzle ${index + 1}`),
        ),
      ),
    );
    return ["Pick a puzzle.", ...errors.slice(0, 3)].join(" ");
  };
  const readFile = async () => {
    const file = chooser.files?.[0];
    return file && read(await fileContent(file));
  };

  byId("pick").onsubmit = attempt(async () =>
    play(await made(Number(chosen("size")), chosen("level"))),
  );
  byId("bring").onsubmit = attempt(() =>
    chooser.files?.length && !pasted.value ? readFile() : read({ text: pasted.value }),
  );
  chooser.onchange = attempt(readFile);
  byId("open-new").onclick = () => {
    chooser.value = "";
    dialog.showModal();
  };
}
