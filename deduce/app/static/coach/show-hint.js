// Shows a hint: on the player's own board if it only points, and on the coach's if it has steps.
import { assemblePicture, drawSquare, questionMarks } from "../board/draw-position.js";
import { byId } from "../dom.js";
import { CIRCLED, OPEN, SHADED } from "../game.js";
import { placesOf } from "../notes.js";
import { joined, t, tn } from "../words.js";
import * as card from "./card.js";
import { reminderOfSeveral, repairOffers, suspectsIn } from "./repairs.js";

/** @import { Answers, Verdict } from "../api.js" */
/** @import { Offer } from "../dom.js" */
/** @import { Change, Game, Mark, Place } from "../game.js" */
/** @import { PlayScreen } from "../play/play-screen.js" */

/** @param {number} depth Of the hint that the button would give. */
export const hintLabel = (depth) => [t("Hint"), t("Tell me more"), t("Show the answer")][depth];

/**
 * Comes before the first hint, which would be about something else.
 * @type {(screen: PlayScreen, verdict: Verdict) => void}
 */
export function warnOfSeveral(screen, { message, undecided, repairs, stopped }) {
  const { game, board } = screen;
  const text = joined(
    reminderOfSeveral(game),
    t("The solutions differ on the highlighted squares."),
  );
  screen.coach.tell({
    text,
    note: repairs.length || stopped ? message : "",
    offers: repairOffers(game, repairs, screen.coach.onRepair),
  });
  byId("hint").textContent = t("Hint anyway");
  screen.coach.pointing = true;
  const [suspect, highlighted] = [suspectsIn(game), undecided.map(game.square)];
  board.draw(game, { suspect, highlighted, trial: screen.trial.squares() });
  board.reveal(suspect[0] ?? highlighted[0]);
}

/**
 * Draws a hint that has no move to step through on the player's board, where play goes on.
 * @type {(screen: PlayScreen, answer: Answers["page/hint"], asked: Game, offers: Offer[]) => void}
 */
export function pointOut(screen, { slides: [slide], parts }, asked, offers) {
  const { game, board, trial } = screen;
  const inTrial = trial.squares();
  const own = [...game.marks.keys()]
    .filter((square) => inTrial.includes(square) || game.marks[square] !== asked.marks[square])
    .map((square) => drawSquare(game, square, inTrial.includes(square)));
  screen.coach.pointing = true;
  const over = own.join("") + questionMarks(game, suspectsIn(game));
  board.paint(assemblePicture(parts, slide.parts), slide.squares, over);
  board.zoom.bringIntoView(slide.views[1]);
  card.say({ ...slide, offers });
}

/**
 * @param {PlayScreen} screen
 * @param {Answers["page/hint"]} answer
 * @param {Place | undefined} why The square that was asked about.
 * @param {Offer[]} first Offered with the first slide.
 * @param {Offer[]} always
 */
export function stepThrough(screen, answer, why, first, always) {
  const { game } = screen;
  const { mistakes } = answer.hint;
  const label = mistakes.length
    ? // Translators: On a button. What is removed is the wrong marks.
      tn(mistakes.length, "Remove it", "Remove them")
    : t("Apply it");
  const toTheEnd = answer.outline.slice(-1).map(({ slide }) => ({
    id: "last-step",
    label: t("Go to the last step"),
    act: () => screen.coach.slides.jump(slide),
  }));
  screen.coach.slides.start({
    ...answer,
    name: why
      ? t("Why {square}?", { square: game.name(game.square(why)) })
      : t("The coach's board"),
    keepsName: Boolean(why),
    over: questionMarks(game, suspectsIn(game)),
    apply: { label, act: () => applyHint(screen, answer) },
    offers: (_, index) => [
      ...(index ? [] : [...first, ...toTheEnd]),
      ...always,
      ...keepOffers(screen, answer, index),
    ],
    onOwnNote: (place) => {
      const note = game.openNotes.find((own) => placesOf(own).map(String).includes(String(place)));
      if (note) screen.coach.whyNote(note.label);
      return Boolean(note);
    },
  });
}

/**
 * Once a note is proved, the player may keep it and look for the move by themselves.
 * @type {(screen: PlayScreen, answer: Answers["page/hint"], index: number) => Offer[]}
 */
function keepOffers(screen, { notes, hint }, index) {
  const proved = notes.filter((note) => note.proved <= index);
  if (proved.at(-1)?.proved !== index || hint.mistakes.length) return [];
  const act = () => {
    screen.game.play([], proved);
    screen.changed({
      text: t("The note is on your board. Tap its letter to see again why it holds."),
    });
  };
  return [{ id: "keep-note", label: t("Keep the note, and try from here"), act }];
}

/** @type {(screen: PlayScreen, answer: Answers["page/hint"]) => void} */
function applyHint(screen, { hint: { steps, mistakes }, notes }) {
  const { game } = screen;
  // A player who only shades is not given circles, unless they asked about one.
  const circles =
    game.marks.includes(CIRCLED) || !game.marks.includes(SHADED) || !steps.at(-1)?.shade.length;
  /** @type {(places: Place[], mark: Mark) => Change[]} */
  const marking = (places, mark) => places.map((place) => [game.square(place), mark]);
  screen.play(
    mistakes.length
      ? marking(mistakes, OPEN)
      : steps.flatMap((step) => [
          ...marking(step.shade, SHADED),
          ...marking(circles ? step.circle : [], CIRCLED),
        ]),
    mistakes.length ? [] : notes,
  );
}
