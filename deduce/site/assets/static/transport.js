// The static site's version of transport.js: sends the page's requests to a worker in this browser.
import { ask, start, watch } from "../engine/client.js";
import { t } from "./words.js";

export const watchCoach = watch;

const unavailable = () => new Error(t("The coach is not available."));

/**
 * @param {string} path
 * @param {object} [body] Without a body, the answer is a file that the site's build wrote.
 * @param {AbortSignal} [signal]
 * @returns {Promise<{ status: number, answer: any }>}
 */
export async function send(path, body, signal) {
  if (body) {
    const { status, text } = await ask(path, body, signal).catch((error) => {
      // The cause is for the site's owner, and is in English.
      if (!signal?.aborted) console.warn(error);
      throw unavailable();
    });
    return { status, answer: JSON.parse(text) };
  }
  try {
    const response = await fetch(`${path.replace("?language=", "/")}.json`, { signal });
    return { status: response.status, answer: await response.json() };
  } catch {
    throw unavailable();
  }
}

start();
