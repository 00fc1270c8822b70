// The site's address. A link may end in "//", which must not make a second site with its own copy.
export const SITE_FOLDER = new URL(".", import.meta.url).href.replace(/\/+$/, "/");
