// A shared link, which holds a position in the text form after "#p=".
import { call } from "./api.js";

/** @import { Game } from "./game.js" */

const PREFIX = "#p=";

/** @param {Game} game */
export function linkTo(game) {
  const position = game.text().replaceAll("#", "%23").replaceAll("(", "%28").replaceAll(")", "%29");
  return `${location.origin}${location.pathname}${PREFIX}${position}`;
}

export const addressIsLink = () => location.hash.startsWith(PREFIX);

export async function linkedPuzzle() {
  let text;
  try {
    text = decodeURIComponent(location.hash.slice(PREFIX.length));
  } catch {
    throw new Error("That link is damaged or cut off.");
  }
  return (await call("api/parse", { text })).puzzles[0];
}
