// Starts Python with the library imported: from scratch, or from the memory of an earlier start.
//
// A memory snapshot is sound here because it is taken before any call, holds no JavaScript object,
// and is only ever restored by the same files. Pyodide does not restore compiled modules, so the
// one that the snapshot holds is loaded before Python starts, which puts it at the same address
// each time.
import createModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";
import { forgetSnapshot, keepSnapshot, keptSnapshot } from "./snapshots.js";

const FOLDER = new URL(".", import.meta.url).href;
const IN_THE_SNAPSHOT = "/native/pydantic_core._pydantic_core.so";
const ADD_PICTURES = `
import sys, deduce
sys.path.append("/pictures.zip")
deduce.__path__.append("/pictures.zip/deduce")
`;
const FIRST_STEPS = `
import gc, os, sys
os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
sys.path.insert(0, "/library.zip")
gc.disable()
import native_modules
from deduce.app import serverless_api
serverless_api.warm_up()
gc.freeze()
gc.enable()
"pysolvers" not in sys.modules
`;

/**
 * @param {string[]} names The names of the engine's files.
 * @param {boolean} usesSnapshot
 */
export async function startPython(names, usesSnapshot) {
  const files = Promise.all(names.filter(isOurs).map(download));
  const snapshot = usesSnapshot && (await keptSnapshot());
  if (snapshot) {
    try {
      const python = await load(files, snapshot);
      python.pyimport("deduce.app.serverless_api").check_is_sound();
      return python;
    } catch {
      await forgetSnapshot();
    }
  }
  const python = await load(files);
  const hasNoOtherCompiledModule = python.runPython(FIRST_STEPS);
  if (usesSnapshot && hasNoOtherCompiledModule) await keepSnapshot(python.makeMemorySnapshot());
  return python;
}

/**
 * @param {import("./pyodide.js").Python} python
 * @param {[string, Uint8Array][]} files
 */
export function addPictureReader(python, files) {
  for (const [path, content] of files) python.FS.writeFile(path, content);
  python.runPython(ADD_PICTURES);
}

/** @param {string} name */
const isOurs = (name) =>
  name === "library.zip" || (name.endsWith(".wasm") && !name.startsWith("pyodide"));

/**
 * @param {string} path From the engine's folder.
 * @returns {Promise<[string, Uint8Array]>} Its path in Python's file system, and its content.
 */
export async function download(path) {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const response = await fetch(new URL(path, FOLDER));
  if (!response.ok) throw new Error(`${name} could not be downloaded`);
  const content = new Uint8Array(await response.arrayBuffer());
  return [name.endsWith(".wasm") ? `/native/${name.slice(0, -5)}.so` : `/${name}`, content];
}

/**
 * @param {Promise<[string, Uint8Array][]>} downloads
 * @param {Uint8Array} [snapshot]
 */
function load(downloads, snapshot) {
  /** @param {any} settings */
  async function createPyodideModule(settings) {
    /** @param {any} module */
    const addFiles = async (module) => {
      module.addRunDependency("library");
      module.FS.mkdirTree("/native");
      for (const [path, content] of await downloads) {
        module.FS.writeFile(path, content, { canOwn: true });
      }
      module.removeRunDependency("library");
    };
    settings.preRun.push(addFiles);
    settings.onRuntimeInitialized = () =>
      settings.loadDynamicLibrary(IN_THE_SNAPSHOT, { global: false, nodelete: true }, {});
    const module = await createModule(settings);
    // Allocate only to grow the memory to the snapshot's size. The snapshot then overwrites it all.
    if (snapshot) module._malloc(snapshot.length);
    return module;
  }
  return loadPyodide({
    indexURL: FOLDER,
    stdLibURL: `${FOLDER}python.zip`,
    createPyodideModule,
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
}
