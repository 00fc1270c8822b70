// Keeps the engine's memory snapshot in the browser's cache. Without a snapshot the engine still
// works, but starts more slowly.

const KEY = new URL("snapshot", import.meta.url).href;
const CACHE = `hitori-deduce snapshot ${new URL("..", import.meta.url).href}`;

export async function keptSnapshot() {
  try {
    const kept = await caches.match(KEY, { cacheName: CACHE });
    return kept && new Uint8Array(await kept.arrayBuffer());
  } catch {
    return undefined;
  }
}

/** @param {Uint8Array<ArrayBuffer>} snapshot Replaces the snapshot of any older version. */
export async function keepSnapshot(snapshot) {
  try {
    await forgetSnapshot();
    await (await caches.open(CACHE)).put(KEY, new Response(snapshot));
  } catch {
    // Storage is full or off.
  }
}

export const forgetSnapshot = () => caches.delete(CACHE);
