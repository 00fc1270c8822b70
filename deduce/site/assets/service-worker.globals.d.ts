// The build puts this at the top of the service worker: the site's version, and each file's hash.
declare global {
  const SITE: { version: string; files: Record<string, string> };
}
export {};
