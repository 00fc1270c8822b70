// A shared link, which holds a position in the text form after "#p=".
import { call, Refusal } from "./api.js";
import { readTextForm } from "./text-form.js";
import { t } from "./words.js";

/** @import { Game, Puzzle } from "./game.js" */

const PREFIX = "#p=";

/** @param {Game} game */
export function linkTo(game) {
  const position = game.text().replaceAll("#", "%23").replaceAll("(", "%28").replaceAll(")", "%29");
  return `${location.origin}${location.pathname}${PREFIX}${position}`;
}

export const addressIsLink = () => location.hash.startsWith(PREFIX);

const cutOff = () => new Error(t("That link is damaged or cut off. Ask for it to be sent again."));

/** @returns {Promise<Puzzle>} */
export async function linkedPuzzle() {
  let text;
  try {
    text = decodeURIComponent(location.hash.slice(PREFIX.length));
  } catch {
    throw cutOff();
  }
  const read = readTextForm(text);
  if (read) return read;
  // A complete grid of numbers and commas would have been read above, so this one was cut off.
  if (!text || (text.includes(",") && /^[\d,/#().]+$/.test(text))) throw cutOff();
  try {
    return (await call("api/parse", { text })).puzzles[0];
  } catch (error) {
    throw error instanceof Refusal ? cutOff() : error;
  }
}
