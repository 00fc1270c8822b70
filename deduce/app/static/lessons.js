// The techniques, each with its picture and a drill.
import { byId, call, element } from "./api.js";

let loading, startGame;

export function setUpLessons(start) {
  startGame = start;
  byId("open-learn").onclick = () => openLesson();
}

function entry({ name, title, level, paragraphs, picture }) {
  const [rule, ...rest] = paragraphs.map((text) => element("p", {}, text));
  const drill = element("button", { className: "main" }, "Try a drill");
  drill.onclick = async () => {
    drill.textContent = "Making one…";
    try {
      const puzzle = await call("page/drill", { technique: name, seed: Date.now() });
      byId("learn").close();
      startGame(puzzle, `Find the next move with this technique. ${paragraphs[0]}`);
      drill.textContent = "Try another drill";
    } catch (error) {
      drill.textContent = error.message;
    }
  };
  const summary = element("summary", {}, `${title} `, element("span", { className: "level" }, level));
  return element("details", { id: `lesson-${name}` }, summary, rule, element("div", { innerHTML: picture }), ...rest, drill);
}

export async function openLesson(name) {
  byId("learn").showModal();
  loading ??= call("page/lessons").then((lessons) => byId("lessons").replaceChildren(...lessons.map(entry)));
  await loading.catch((error) => {
    loading = null;
    byId("lessons").textContent = error.message;
  });
  const wanted = byId(`lesson-${name}`);
  if (!wanted) return;
  wanted.open = true;
  wanted.querySelector("summary").focus();
  wanted.scrollIntoView();
}
