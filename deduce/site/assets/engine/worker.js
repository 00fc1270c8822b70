// Runs the Python library, away from the page's thread.
import { countDownloads } from "./downloads.js";
import { addPictureReader, download, startPython } from "./python.js";

/** @import { build } from "./build.js" */
/** @import { Python } from "./pyodide.js" */

/** @type {Python} */
let python;
/** @type {(path: string, body: string) => string} */
let call;
/** @type {string[]} The picture reader's files, until they have been loaded. */
let unloaded;

addEventListener("message", async ({ data }) => {
  try {
    if (data.build) await start(data.build, data.usesSnapshot);
    else await answer(data.path, data.body);
  } catch (error) {
    postMessage({ failure: error instanceof Error ? error.message.slice(-200) : String(error) });
  }
});

/**
 * @param {typeof build} files
 * @param {boolean} usesSnapshot
 */
async function start({ sizes, reader }, usesSnapshot) {
  const stopCounting = countDownloads(sizes, (share) => postMessage({ share }));
  python = await startPython(Object.keys(sizes), usesSnapshot);
  stopCounting();
  const api = python.pyimport("deduce.app.serverless_api");
  call = api.call_as_json;
  unloaded = reader;
  postMessage({ ready: true });
  // Load the SAT solver shortly: after any call that is already waiting, but before it is needed.
  setTimeout(() => api.load_the_solver(), 250);
}

/**
 * @param {string} path
 * @param {string} body
 */
async function answer(path, body) {
  if (path === "page/picture" && unloaded.length) {
    const files = await Promise.all(unloaded.map(download)).catch(() => undefined);
    if (!files) return postMessage({ noReader: true });
    addPictureReader(python, files);
    unloaded = [];
  }
  postMessage({ reply: JSON.parse(call(path, body)) });
}
