// The engine as seen from a page: a worker that takes one call at a time, and can be stopped.
import { SITE_FOLDER } from "../site-folder.js";
import { build } from "./build.js";

/** @typedef {{ state: "loading" | "ready" | "failed", share: number }} Readiness */
/** @typedef {{ status: number, text: string }} Reply */
/**
 * @typedef {object} Call
 * @property {string} path
 * @property {string} body
 * @property {(reply: Reply) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

/**
 * How long a cancelled call may run on before its worker is replaced. Most calls end sooner, and a
 * new worker takes far longer to start.
 */
const GRACE_MS = 300;

/** @type {Worker | undefined} */
let worker;
/** @type {Readiness} */
let readiness = { state: "loading", share: 0 };
/** @type {Call[]} */
let waiting = [];
/** @type {Call | undefined} */
let running;
/** @type {Set<(readiness: Readiness) => void>} */
const listeners = new Set();
let usesSnapshot = true;

/** The picture reader could not be downloaded. The rest of the engine works. */
export class NoPictureReader extends Error {}

/** Keeps the engine out of the browser's storage, so that it starts from scratch each time. */
export function forgoSnapshot() {
  usesSnapshot = false;
}

/** Loads the engine, unless that is under way or done. After a failure, a new call tries again. */
export function start() {
  if (worker) return;
  announce({ state: "loading", share: 0 });
  worker = new Worker(`${SITE_FOLDER}engine/${build.version}/worker.js`, { type: "module" });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = () => fail("its scripts could not be loaded");
  worker.postMessage({ build, usesSnapshot });
}

/**
 * @param {(readiness: Readiness) => void} listener Is told how far the engine has loaded, now and
 *   at each change.
 */
export function watch(listener) {
  listeners.add(listener);
  listener(readiness);
  return () => void listeners.delete(listener);
}

/**
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>}
 */
export function ask(path, body, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const call = { path, body: JSON.stringify(body), resolve, reject };
    signal?.addEventListener("abort", () => cancel(call, signal.reason), { once: true });
    waiting.push(call);
    start();
    sendNext();
  });
}

/**
 * @param {{ share?: number, ready?: true, failure?: string, reply?: Reply, noReader?: true }} news
 */
function receive({ share, ready, failure, reply, noReader }) {
  if (share !== undefined) announce({ state: "loading", share });
  if (ready) announce({ state: "ready", share: 1 });
  if (failure) fail(failure);
  if (reply) running?.resolve(reply);
  if (noReader) running?.reject(new NoPictureReader());
  if (reply || noReader) running = undefined;
  sendNext();
}

function sendNext() {
  if (running || readiness.state !== "ready") return;
  running = waiting.shift();
  if (running) worker?.postMessage({ path: running.path, body: running.body });
}

/**
 * Python cannot be interrupted without headers that a static host may not send, so a long call is
 * stopped by replacing the worker.
 * @param {Call} call
 * @param {unknown} reason
 */
function cancel(call, reason) {
  call.reject(reason);
  waiting = waiting.filter((other) => other !== call);
  setTimeout(() => {
    if (running !== call) return;
    stop();
    start();
  }, GRACE_MS);
}

function stop() {
  worker?.terminate();
  worker = running = undefined;
}

/** @param {string} cause */
function fail(cause) {
  const error = new Error(`The coach is not available: ${cause}.`);
  for (const call of [running, ...waiting.splice(0)]) call?.reject(error);
  stop();
  announce({ state: "failed", share: 0 });
}

/** @param {Readiness} now */
function announce(now) {
  readiness = now;
  for (const listener of listeners) listener(now);
}
