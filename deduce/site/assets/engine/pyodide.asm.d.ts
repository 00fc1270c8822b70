// The build fetches this module.
export default function createModule(settings: object): Promise<{ _malloc(bytes: number): number }>;
