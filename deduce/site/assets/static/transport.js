// How calls reach the coach in the static site: through a worker in this browser.
import { ask, start, watch } from "../engine/client.js";

export const watchCoach = watch;

/**
 * @param {string} path
 * @param {object} [body] Without one, the answer was written when the site was built.
 * @param {AbortSignal} [signal]
 * @returns {Promise<{ status: number, answer: any }>}
 */
export async function send(path, body, signal) {
  if (body) {
    const { status, text } = await ask(path, body, signal);
    return { status, answer: JSON.parse(text) };
  }
  const response = await fetch(`${path}.json`, { signal });
  return { status: response.status, answer: await response.json() };
}

start();
