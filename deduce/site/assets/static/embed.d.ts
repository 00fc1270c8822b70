// The build puts the page's own module beside transport.js.
export * from "../../../app/static/embed.js";
