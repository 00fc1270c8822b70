// The build fetches this module. These are the parts of it that the worker uses.
export function loadPyodide(settings: object): Promise<{
  runPython(code: string): unknown;
  pyimport(module: string): Record<string, (...args: string[]) => string>;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
}>;
