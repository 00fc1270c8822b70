// The build puts this at the top of the service worker: the site's version, each file's hash,
// and the files that are fetched only when they are needed.
declare global {
  const SITE: { version: string; files: Record<string, string>; later: string[] };
}
export {};
