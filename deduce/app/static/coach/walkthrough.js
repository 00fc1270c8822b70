// A walkthrough on the coach's board: where it resumes, trying an idea first, and playing on.
import { drillState } from "../course/drill.js";
import { CIRCLED, Game, OPEN, SHADED } from "../game.js";
import { knownSolution, wrongSquares } from "../play/solution.js";
import { metadataOf, updateMetadata } from "../storage/game-metadata.js";
import { t } from "../words.js";
import * as card from "./card.js";

/** @import { Answers, Slide } from "../api.js" */
/** @import { Offer } from "../dom.js" */
/** @import { Change, Mark, Place } from "../game.js" */
/** @import { PlayScreen } from "../play/play-screen.js" */
/** @typedef {Answers["page/walkthrough"]} Walkthrough */

/**
 * Starts the show, at the slide where the player left it if their position is still the same
 * and they had not reached the end.
 * @type {(screen: PlayScreen, deck: Walkthrough, repairs: Offer[]) => void}
 */
export function showWalkthrough(screen, deck, repairs) {
  const { saved, game, coach } = screen;
  if (!saved) return;
  const [walked, before] = [game.text(), metadataOf(saved)];
  const resumed =
    before.walked === walked && before.slide < deck.slides.length - 1 ? before.slide : 0;
  /** @type {Game | null} The player's own attempt at the idea that is showing. */
  let attempt = null;
  /** @type {(slide: Slide, index: number) => Offer[]} */
  const offers = (slide, index) => {
    const tryFirst = {
      id: "try-first",
      label: t("Let me try first"),
      act() {
        attempt = letThemTry(screen, deck, slide);
      },
    };
    const again = {
      id: "from-the-start",
      label: t("From the start"),
      act: () => coach.slides.jump(0),
    };
    return [
      ...(slide.goal && deck.solution ? [tryFirst] : []),
      ...(index === 0 ? repairs : index === resumed ? [again] : []),
    ];
  };
  coach.slides.start({
    ...deck,
    name: t("Walkthrough"),
    offers,
    index: resumed,
    onTurn(slide) {
      attempt = null;
      const { made, goal = [] } = deck.slides[slide];
      screen.recorder?.tell(deck.marks.slice(0, made));
      screen.recorder?.pointAt(goal);
      updateMetadata(saved, { walked, slide });
    },
    apply: deck.solution
      ? { label: t("Play on from here"), act: () => playOn(screen, deck, attempt) }
      : undefined,
  });
}

/** @type {(deck: Walkthrough, slide: Slide) => Walkthrough["notes"]} */
const notesOn = (deck, slide) => deck.notes.filter(({ label }) => slide.notes.includes(label));

/**
 * Makes the player's board the one that is showing, as one move that Undo takes back.
 * @type {(screen: PlayScreen, deck: Walkthrough, attempt: Game | null) => void}
 */
function playOn(screen, deck, attempt) {
  const { game, coach } = screen;
  const { slide } = coach.slides;
  if (!slide) return;
  // The walkthrough starts without the player's wrong marks, so those are cleared.
  /** @type {Change[]} */
  const changes = game.marks.map((_, square) => [square, OPEN]);
  for (const [row, column, mark] of deck.marks.slice(0, slide.made))
    changes.push([game.square([row, column]), mark]);
  game.play(attempt ? [...attempt.marks.entries()] : changes, notesOn(deck, slide));
  screen.changed({ text: t("This is your board now. Undo brings back your own marks.") });
  screen.board.zoom.bringIntoView(slide.views[1]);
}

/**
 * Lets the player mark the coach's board until they turn the slide. Their own game is not touched.
 * @type {(screen: PlayScreen, deck: Walkthrough, slide: Slide) => Game}
 */
function letThemTry({ game, board, coach }, deck, slide) {
  /** @type {(wanted: Mark) => Place[]} */
  const given = (wanted) =>
    deck.marks
      .slice(0, slide.made)
      .flatMap(([row, column, mark]) => (mark === wanted ? [[row, column]] : []));
  /** @type {Place[]} */
  const goal = (slide.goal ?? []).map(([row, column]) => [row, column]);
  const drill = { technique: "", rule: "", goal, solution: deck.solution ?? [] };
  const attempt = new Game({
    ...game.puzzle,
    shaded: given(SHADED),
    circled: given(CIRCLED),
    notes: notesOn(deck, slide),
    drill,
  });
  const start = attempt.marksAfter(0);
  const [top, left, bottom, right] = slide.views[1];
  const area = [...start.keys()].filter((square) => {
    const [row, column] = game.place(square);
    return top <= row && row <= bottom && left <= column && column <= right;
  });
  const verdicts = {
    waiting: t("Your turn"),
    halfway: t("Tap it again if you mean the other mark."),
    wrong: t("Not that mark. Tap again to change it."),
    other: t("Right, but the next idea marks another square."),
    done: t("That is the move. Press Next to see it proved."),
  };
  function show() {
    const trial = [...start.keys()].filter((square) => start[square] !== attempt.marks[square]);
    const [state, solution] = [drillState(attempt, drill), knownSolution(attempt)];
    const wrong = solution && state === "wrong" ? wrongSquares(attempt, solution) : [];
    board.draw(attempt, { trial, area, wrong });
    const note = t("Mark what you find. Next shows the idea.");
    card.say({ heading: verdicts[state], text: slide.text, note });
  }
  board.grid.ariaReadOnly = "false";
  coach.slides.onMark = (square, choose) => {
    if (start[square] === OPEN) attempt.play([[square, choose(attempt.marks[square])]]);
    show();
  };
  show();
  return attempt;
}
