// Reports how much of the engine has arrived, Pyodide's own requests included.

/** The part of the loading bar that downloads fill. The rest is for starting Python. */
const SHARE_OF_THE_WAIT = 0.85;

/**
 * @param {Record<string, number>} sizes The size in bytes of each of the engine's files.
 * @param {(share: number) => void} report
 * @returns {() => void} Stops the counting, after which a failed download is no longer fatal.
 */
export function countDownloads(sizes, report) {
  const large = Object.entries(sizes).filter(([name]) => /\.(wasm|zip)$/.test(name));
  const total = large.reduce((sum, [, size]) => sum + size, 0);
  const plainFetch = globalThis.fetch;
  let arrived = 0;
  let percent = 0;

  /** @param {ReadableStream<Uint8Array>} body */
  async function count(body) {
    const reader = body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      arrived += part.value.length;
      const now = Math.floor(100 * SHARE_OF_THE_WAIT * Math.min(1, arrived / total));
      if (now > percent) report(now / 100);
      percent = now;
    }
  }

  globalThis.fetch = async (resource, options) => {
    const name = String(resource).split("/").pop() ?? "";
    const response = await plainFetch(resource, options).catch(() => undefined);
    if (!response?.ok || !response.body) {
      // Report the failure here, since Pyodide would only log it and wait for ever.
      postMessage({ failure: `${name} could not be downloaded` });
      return new Promise(() => {});
    }
    if (!large.some(([one]) => one === name)) return response;
    const [counted, used] = response.body.tee();
    count(counted).catch(() => postMessage({ failure: `the download of ${name} was cut off` }));
    // Some hosts do not send this type, and a browser will not compile WebAssembly without it.
    return new Response(used, { headers: { "Content-Type": "application/wasm" } });
  };
  return () => {
    globalThis.fetch = plainFetch;
  };
}
