// The build fetches this module. These are the parts of it that the worker uses.
export interface Python {
  FS: { writeFile(path: string, content: Uint8Array): void };
  runPython(code: string): unknown;
  pyimport(module: string): Record<string, (...args: string[]) => string>;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
}
export function loadPyodide(settings: object): Promise<Python>;
