// The build writes this module.
export const build: { version: string; sizes: Record<string, number>; reader: string[] };
