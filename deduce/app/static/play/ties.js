// The tool for the player's own notes. A tie says that two squares are not both shaded, and a
// bridge that one of two twins is.
import * as card from "../coach/card.js";
import { OPEN, SHADED } from "../game.js";
import { placesOf } from "../notes.js";
import { t } from "../words.js";

/** @import { Offer } from "../dom.js" */
/** @import { Game, Place } from "../game.js" */
/** @import { Note } from "../notes.js" */
/** @import { PlayScreen } from "./play-screen.js" */

/** @type {(screen: PlayScreen) => Offer[]} A button for each note, easier to hit than its letter. */
export const noteOffers = ({ game, coach }) =>
  game.openNotes.map(({ label }) => ({
    label: t("Note {label}", { label }),
    act: () => coach.whyNote(label),
  }));

/** @param {PlayScreen} screen Asks for a tie's first square, and lists the notes that there are. */
export function openNotes(screen) {
  const { coach } = screen;
  const text = t(
    "To tie two squares that cannot both be shaded, tap the first. Tie them again to erase the tie.",
  );
  coach.askWhich({ heading: t("Notes and ties"), text, offers: noteOffers(screen) }, (square) =>
    tieFrom(screen, square),
  );
}

/** @type {(screen: PlayScreen, first: number) => void} */
export function tieFrom(screen, first) {
  const { game, coach, board } = screen;
  /** @param {number} square */
  const refusal = (square) =>
    t("{square} has a mark already. Tap an open square.", { square: game.name(square) });
  const heading = t("Notes and ties");
  if (game.marks[first] !== OPEN)
    return coach.askWhich({ heading, text: refusal(first) }, (square) => tieFrom(screen, square));
  /** @param {string} text */
  function askForSecond(text) {
    coach.askWhich({ heading, text }, (second) => {
      if (second === first) return;
      if (game.marks[second] === OPEN)
        tie(
          screen,
          [first, second].sort((a, b) => a - b),
        );
      else askForSecond(refusal(second));
    });
    board.flag("lit", [first]);
  }
  askForSecond(t("Now tap the square to tie to {square}.", { square: game.name(first) }));
}

/** @type {(screen: PlayScreen, label: string) => Offer} */
export const eraseOffer = (screen, label) => ({
  id: "erase-note",
  label: t("Erase note {label}", { label }),
  act: () => erase(screen, label),
});

/** @type {(screen: PlayScreen, label: string) => void} */
function erase(screen, label) {
  screen.game.play([], [{ label, ways: [], ends: [] }]);
  screen.changed({ text: t("Note {label} is erased.", { label }) });
}

/** @type {(screen: PlayScreen, squares: number[]) => void} */
function tie(screen, squares) {
  const { game } = screen;
  const places = squares.map(game.place);
  const isOnThem = (/** @type {Note} */ note) =>
    String(
      placesOf(note)
        .map(game.square)
        .sort((a, b) => a - b),
    ) === String(squares);
  const drawn = game.openNotes.find(isOnThem);
  if (drawn) return erase(screen, drawn.label);
  const [one, other] = squares.map(game.name);
  /** @type {(ways: Note["ways"], ends: Place[], text: string) => void} */
  const draw = (ways, ends, text) => {
    game.play([], [{ label: "", ways, ends }]);
    screen.changed({
      text,
      note: t("Hints will use it if it is true. Tap its letter to find out."),
    });
  };
  const notBoth = () =>
    draw(
      places.map((place) => ({ shade: [], circle: [place] })),
      [],
      t("Noted: {one} and {other} are not both shaded.", { one, other }),
    );
  const ends = shadesTouching(game, places);
  const inLine = places[0][0] === places[1][0] || places[0][1] === places[1][1];
  if (!(inLine && game.numbers[squares[0]] === game.numbers[squares[1]] && ends.length))
    return notBoth();
  const bridge = () =>
    draw(
      places.map((place) => ({ shade: [place], circle: [] })),
      ends,
      t("Noted: {one} and {other} are a bridge.", { one, other }),
    );
  screen.changed();
  screen.board.flag("lit", squares);
  card.say({
    text: t("These two are twins. What do you want to note?"),
    offers: [
      { id: "as-bridge", label: t("They are a bridge"), act: bridge },
      { id: "as-tie", label: t("Not both are shaded"), act: notBoth },
    ],
  });
}

/** @type {(game: Game, places: Place[]) => Place[]} The shades that touch any of them at a corner. */
const shadesTouching = (game, places) =>
  game
    .marked(SHADED)
    .map(game.place)
    .filter(([row, column]) =>
      places.some((place) => Math.abs(place[0] - row) === 1 && Math.abs(place[1] - column) === 1),
    );
