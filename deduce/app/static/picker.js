// The dialog for a new puzzle: made to order, pasted, or from a file.
import { byId, call, element } from "./api.js";
import { load, PREVIOUS } from "./storage.js";

const LARGEST_FILE = 750_000;

export async function made(size, level) {
  const { puzzles, message } = await call("api/generate", { size, level, seed: Date.now() });
  if (!puzzles.length) throw new Error(message);
  return { ...puzzles[0], title: `${size} by ${size}, ${level}` };
}

async function fileContent(file) {
  if (file.size > LARGEST_FILE) throw new Error("That file is too large for this page.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

function offerLayouts(answer) {
  if (answer?.needs_layout) byId("layout-choice").hidden = false;
}

async function parsed(source) {
  try {
    const answer = await call("api/parse", { ...source, layout: byId("layout").value });
    offerLayouts(answer);
    return answer;
  } catch (error) {
    offerLayouts(error.refusal);
    throw error;
  }
}

export function setUpPicker(start, resume) {
  const play = (puzzle) => { byId("new").close(); start(puzzle); };
  const attempt = (work) => async (event) => {
    event.preventDefault();
    byId("choices").replaceChildren();
    byId("problem").textContent = "Working…";
    byId("problem").textContent = await work(event).then((note) => note ?? "", (error) => error.message);
  };
  const read = async (source) => {
    const { puzzles, errors } = await parsed(source);
    if (puzzles.length === 1 && !errors.length) return play(puzzles[0]);
    byId("choices").replaceChildren(...puzzles.map((puzzle, index) =>
      element("button", { onclick: () => play(puzzle) }, String(puzzle.title ?? puzzle.id ?? `Puzzle ${index + 1}`))));
    return ["Pick a puzzle.", ...errors.slice(0, 3)].join(" ");
  };
  const readFile = async () => read(await fileContent(byId("file").files[0]));

  byId("pick").onsubmit = attempt(async ({ target }) => play(await made(Number(target.size.value), target.level.value)));
  byId("bring").onsubmit = attempt(() => (byId("file").files.length && !byId("pasted").value ? readFile() : read({ text: byId("pasted").value })));
  byId("file").onchange = attempt(readFile);
  byId("previous").onclick = () => { byId("new").close(); resume(load(PREVIOUS)); };
  byId("open-new").onclick = () => {
    byId("previous").hidden = !load(PREVIOUS);
    byId("file").value = "";
    byId("new").showModal();
  };
}
