// The coach's card: a few words, and buttons for what they offer.
import { byId, element, keepingFocus, offerButton } from "../dom.js";
import { messageOf, t } from "../words.js";

/** @import { Words } from "../api.js" */
/** @import { Offer } from "../dom.js" */
/** @typedef {Words & { offers?: Offer[] }} Remark */

let lastSaid = "";
let namesToExplain = 3;

/**
 * A beginner has not met names such as r1c2, so the first few are spelt out.
 * @param {string} text
 */
function squareNameNote(text) {
  const [square, row, column] = /\br(\d+)c(\d+)\b/.exec(text) ?? [];
  if (!square || namesToExplain === 0) return "";
  namesToExplain -= 1;
  return t("{square} means row {row}, column {column}.", { square, row, column });
}

/**
 * Sets off the names of squares.
 * @param {string} text
 */
export const withSquares = (text) =>
  text
    .split(/\b(r\d+c\d+)\b/)
    .map((piece, at) => (at % 2 ? element("span", { className: "square" }, piece) : piece));

/** @param {Remark} remark */
export function say({ heading = "", text, note = "", spoken = "", offers = [] }) {
  keepingFocus(
    () => byId("offers").replaceChildren(...offers.map(offerButton)),
    () => byId("words"),
  );
  // Or a screen reader would repeat it after every move.
  const said = JSON.stringify([heading, text, note, spoken]);
  if (said === lastSaid) return;
  lastSaid = said;
  byId("heading").textContent = heading;
  byId("note").textContent = note || squareNameNote(text);
  // Where the text points at the picture, a screen reader is given the squares' names instead.
  byId("spoken").textContent = spoken;
  byId("text").ariaHidden = String(Boolean(spoken));
  byId("text").replaceChildren(...withSquares(text));
  byId("words").scrollTo(0, 0);
}

/** @param {unknown} error */
export const showError = (error) =>
  say({ heading: t("That did not work"), text: messageOf(error) });
