// Runs the Python library, away from the page's thread.
import { countDownloads } from "./downloads.js";
import { startPython } from "./python.js";

/** @type {(path: string, body: string) => string} */
let call;

addEventListener("message", async ({ data }) => {
  try {
    if (data.sizes) await start(data.sizes);
    else postMessage({ reply: JSON.parse(call(data.path, data.body)) });
  } catch (error) {
    postMessage({ failure: error instanceof Error ? error.message.slice(-200) : String(error) });
  }
});

/** @param {Record<string, number>} sizes */
async function start(sizes) {
  countDownloads(sizes, (share) => postMessage({ share }));
  const calls = (await startPython(Object.keys(sizes))).pyimport("deduce.app.calls");
  call = calls.call_as_json;
  postMessage({ ready: true });
  // After the call that may be waiting, and before the first one that needs it.
  setTimeout(() => calls.load_the_solver(), 250);
}
