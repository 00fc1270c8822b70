// The techniques, each with its picture and a drill.
import { call } from "./api.js";
import { byId, element, typedById } from "./dom.js";
import { messageOf } from "./words.js";

/** @import { Lesson } from "./api.js" */
/** @import { Puzzle } from "./game.js" */

const dialog = typedById("learn", HTMLDialogElement);
/** @type {Promise<void> | null} */
let loading = null;
/** @type {(puzzle: Puzzle, task: string) => void} */
let startDrill;

/** @param {typeof startDrill} start */
export function setUpLessons(start) {
  startDrill = start;
  byId("open-learn").onclick = () => openLesson();
}

/** @param {Lesson} lesson */
function entry({ name, title, level, paragraphs, picture }) {
  const [rule, ...rest] = paragraphs.map((text) => element("p", {}, text));
  const drill = element("button", { className: "main" }, "Try a drill");
  drill.onclick = async () => {
    drill.textContent = "Making one…";
    try {
      const puzzle = await call("page/drill", { technique: name, seed: Date.now() });
      dialog.close();
      startDrill(puzzle, `Find the next move with this technique. ${paragraphs[0]}`);
      drill.textContent = "Try another drill";
    } catch (error) {
      drill.textContent = messageOf(error);
    }
  };
  const summary = element(
    "summary",
    {},
    `${title} `,
    element("span", { className: "level" }, level),
  );
  return element(
    "details",
    { id: `lesson-${name}` },
    summary,
    rule,
    element("div", { innerHTML: picture }),
    ...rest,
    drill,
  );
}

/** @param {string | null} [name] The technique to unfold. */
export async function openLesson(name) {
  dialog.showModal();
  loading ??= call("page/lessons").then((lessons) =>
    byId("lessons").replaceChildren(...lessons.map(entry)),
  );
  await loading.catch((error) => {
    loading = null;
    byId("lessons").textContent = error.message;
  });
  const wanted = document.getElementById(`lesson-${name}`);
  if (!(wanted instanceof HTMLDetailsElement)) return;
  wanted.open = true;
  wanted.querySelector("summary")?.focus();
  wanted.scrollIntoView();
}
