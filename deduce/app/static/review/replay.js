// Replays a solve on the coach's board: step by step, by itself, or by dragging along its strip.
import * as card from "../coach/card.js";
import { byId, setText, typedById } from "../dom.js";
import { CIRCLED, Game, OPEN, SHADED } from "../game.js";
import { clockFace } from "../play/timer.js";
import { joined, t, tn } from "../words.js";
import { marksAtEndOf } from "./log.js";
import { timelineOf } from "./timeline.js";

/** @import { ReviewedMark } from "../api.js" */
/** @import { Marking } from "../game.js" */
/** @import { PlayScreen } from "../play/play-screen.js" */
/** @import { ReviewedGame } from "./fetch-review.js" */
/** @import { LogEntry } from "./log.js" */

// Playing lingers on the moves that the strip shows, for long enough to read about them.
const ROUTINE_MS = 350;
const NOTABLE_MS = 1800;
const slider = typedById("scrub", HTMLInputElement);

/**
 * The moves to stop at, from 0 for the start. A tap on the way to another mark is passed over.
 * @param {LogEntry[]} log
 */
function stopsIn(log) {
  const tapped = log.map(([markings]) => markings.length === 1 && String(markings[0].slice(0, 2)));
  const isKept = log.map(([markings], at) =>
    Boolean(
      markings.length &&
        !(tapped[at] && tapped[at] === tapped[at + 1] && log[at + 1][0][0][2] !== OPEN),
    ),
  );
  return [0, ...isKept.flatMap((kept, at) => (kept ? at + 1 : []))];
}

/** @param {Marking[]} markings */
function whatChanged(markings) {
  if (markings.length !== 1)
    return tn(markings.length, "{count} square changed.", "{count} squares changed.");
  const [[row, column, mark]] = markings;
  const name = { square: `r${row}c${column}` };
  if (mark === SHADED) return t("{square} was shaded.", name);
  return mark === CIRCLED ? t("{square} was circled.", name) : t("{square} was cleared.", name);
}

/** @param {ReviewedMark} mark */
function verdictOn({ origin, verdict, title }) {
  if (origin === "trial") return t("It was part of a trial.");
  if (verdict === "wrong") return t("That was a wrong mark.");
  if (origin === "hint") return t("The coach helped with it.");
  if (verdict === "leap") return t("Right, but it is hard to prove from here.");
  if (verdict === "idea") return t("It can be shown by “{technique}”.", { technique: title ?? "" });
  return verdict === "free" ? t("It has no twin left.") : t("It follows by routine moves.");
}

export class Replay {
  #move = 0;
  /** The timer for the next step while it plays, or else 0. */
  #playing = 0;

  /**
   * @param {PlayScreen} screen
   * @param {ReviewedGame} review
   * @param {{ exit: () => void, tryMoment: (index: number) => void }} actions
   */
  constructor(screen, review, actions) {
    this.screen = screen;
    this.review = review;
    this.actions = actions;
    this.stops = stopsIn(review.log);
    this.shown = new Game({ ...screen.game.puzzle, notes: [] });
    const [back, next] = [() => this.#step(-1), () => this.#step(1)];
    this.aside = {
      exit: actions.exit,
      bar: "replaying",
      keys: { arrowleft: back, arrowright: next },
    };
  }

  /** @param {number} share How far along the strip to start, from 0 to 1. */
  start(share) {
    const { screen, review, aside } = this;
    screen.coach.offerLesson(null);
    screen.coach.slides.lend(t("Replay"), aside);
    byId("replay-timeline").replaceChildren(timelineOf(review));
    slider.max = String(review.log.length);
    slider.oninput = () => this.#scrubTo(slider.valueAsNumber);
    byId("replay-back").onclick = aside.keys.arrowleft;
    byId("replay-next").onclick = aside.keys.arrowright;
    byId("replay-play").onclick = () => (this.#playing ? this.#goTo(this.#move) : this.#play());
    screen.board.zoom.showWhole();
    this.#scrubTo(Math.round(share * review.log.length));
  }

  /** @param {number} move Goes on in the same direction to a stop, so that arrow keys never stick. */
  #scrubTo(move) {
    const { stops } = this;
    const stop =
      move > this.#move ? stops.find((s) => s >= move) : stops.findLast((s) => s <= move);
    this.#goTo(stop ?? this.#move);
  }

  /** @param {1 | -1} by */
  #step(by) {
    this.#scrubTo(this.#move + by);
  }

  #play() {
    if (this.screen.coach.slides.aside !== this.aside) return;
    this.#goTo(this.stops.find((stop) => stop > this.#move) ?? 0, true);
  }

  /** @param {number} move */
  #goTo(move, playsOn = false) {
    const isLast = move === this.stops.at(-1);
    const marks = this.review.marks.filter((mark) => mark.move === move);
    const notable = marks.find((mark) => mark.counts_as || mark.pause);
    this.#move = move;
    clearTimeout(this.#playing);
    this.#playing =
      playsOn && !isLast ? setTimeout(() => this.#play(), notable ? NOTABLE_MS : ROUTINE_MS) : 0;
    // Translators: Starts a replay.
    setText("replay-play", this.#playing ? t("Pause") : t("Watch"));
    byId("replay-back").ariaDisabled = String(move === 0);
    byId("replay-next").ariaDisabled = String(isLast);
    this.#draw();
    this.#say(notable ?? (marks.length === 1 ? marks[0] : undefined));
  }

  #draw() {
    const { shown, review, screen } = this;
    const log = review.log.slice(0, this.#move);
    const beforeTrial = log.slice(0, log.findLastIndex(([, , origin]) => origin !== "trial") + 1);
    const kept = marksAtEndOf(shown, beforeTrial);
    shown.marks = marksAtEndOf(shown, log);
    const trial = [...kept.keys()].filter((square) => kept[square] !== shown.marks[square]);
    const solution = new Set(review.solutions[0]?.map(shown.square));
    /** @type {(square: number) => boolean} */
    const isWrong = (square) =>
      shown.marks[square] === (solution.has(square) ? CIRCLED : SHADED) && !trial.includes(square);
    const wrong = review.status === "solved" ? [...kept.keys()].filter(isWrong) : [];
    const framed = (log.at(-1)?.[0] ?? []).map(([row, column]) => shown.square([row, column]));
    screen.board.draw(shown, { trial, wrong, framed });
    if (framed.length) screen.board.reveal(framed[0]);
  }

  /** @param {ReviewedMark} [mark] */
  #say(mark) {
    const { log, moments } = this.review;
    const [move, [markings, seconds = null] = []] = [this.#move, log[this.#move - 1]];
    const place = t("Move {move} of {last}", { move, last: log.length });
    const heading = seconds === null ? place : `${place} · ${clockFace(seconds)}`;
    const pause =
      mark?.pause && t("It came after {time}.", { time: clockFace(Math.round(mark.pause)) });
    const text = markings
      ? joined(whatChanged(markings), mark ? verdictOn(mark) : "", pause || "")
      : t("This is how the game began. Step through it, or drag along the strip.");
    const index = moments.findIndex((moment) => moment.move === move && moment.hints.length);
    byId("replay-try").hidden = index < 0;
    byId("replay-try").onclick = () => this.actions.tryMoment(index);
    slider.value = String(move);
    slider.ariaValueText = place;
    card.say({ heading, text });
  }
}
