// With "?embed" the page is one puzzle in another site's frame, and stores nothing.
export const embedded = new URLSearchParams(location.search).has("embed");
