"""`review`: a verdict on each mark of a game, its moments, and a tally by family."""

from collections import Counter

from deduce.engine.options import budget_of
from deduce.languages.lookup import Choice, language_named
from deduce.models.puzzle import Puzzle
from deduce.models.review import FamilyTally, Moment, Review, ReviewedMark
from deduce.models.step import Step
from deduce.questions.check import solutions_of, verdict_for
from deduce.questions.inquiry import Inquiry
from deduce.questions.review.history import Position, history_of
from deduce.questions.review.judgements import Judged, JudgedGame
from deduce.questions.review.moments import Chosen, moments_of
from deduce.wording import reviews, verdicts
from techniques.catalogue import CATALOGUE
from techniques.core.budget import OutOfBudgetError
from techniques.core.families import FAMILIES
from techniques.core.reasons import Move
from techniques.core.squares import count
from techniques.core.wording_protocol import Voice


def review(
    puzzle: Puzzle,
    *,
    work_limit: int | None = None,
    time_limit: float | None = None,
    repair: bool = False,
    language: Choice = "en",
) -> Review:
    """Judges each of the puzzle's `moves` from what the player knew then, and picks the one to
    three moments that are most worth a second look. The game need not be finished.

    A puzzle that does not have exactly one solution gets the answer of `check`, whose options
    these are.
    """
    budget = budget_of(work_limit, time_limit)
    inquiry = Inquiry(puzzle, CATALOGUE, budget, language_named(language))
    with inquiry.words.language.wording_errors():
        history = history_of(puzzle, inquiry.grid.geometry)
    try:
        solutions = solutions_of(inquiry, inquiry.hidden())
        if len(solutions) == 1:
            return inquiry.answer(_review(JudgedGame(inquiry, history, solutions[0])))
    except OutOfBudgetError as limit:
        message = verdicts.limit_reached(inquiry.words, limit)
        return inquiry.answer(Review(**inquiry.identity(), status="gave-up", message=message))
    return inquiry.answer(Review(**dict(verdict_for(inquiry, repair))))


def _review(game: JudgedGame) -> Review:
    inquiry, turns = game.inquiry, game.history.turns
    is_finished = game.history.end.shaded == game.solution
    seconds = turns[-1].seconds if turns and turns[0].seconds is not None else None
    counts = Counter(mark.counts_as for mark in game.marks)
    message = reviews.summary(
        inquiry.words,
        shades=(count(game.history.end.shaded & game.solution), count(game.solution)),
        is_finished=is_finished,
        seconds=seconds,
        found=counts["found"],
        hinted=counts["hinted"],
        mistakes=counts["mistake"],
    )
    return Review(
        **inquiry.identity(),
        status="solved",
        message=message if turns else reviews.no_moves(inquiry.words),
        solutions=(inquiry.places_of(game.solution),),
        finished=is_finished,
        marks=tuple(_mark(game, mark) for mark in game.marks),
        moments=tuple(_moment(game, chosen) for chosen in moments_of(game)) if turns else (),
        families=_tallies(game),
    )


def _steps(game: JudgedGame, known: Position, proof: list[Move]) -> tuple[Step, ...]:
    voice = Voice.SHADING_ONLY if game.never_circles else Voice.DOING
    return game.inquiry.recorder.steps(proof, game.prover.board_of(known), voice) if proof else ()


def _mark(game: JudgedGame, mark: Judged) -> ReviewedMark:
    made = mark.made
    return ReviewedMark(
        move=made.move,
        square=game.inquiry.grid.geometry.places[made.square],
        mark="shaded" if made.is_shade else "circled",
        origin=made.origin,
        verdict=mark.verdict,
        technique=game.technique_in(mark.proof).name if mark.proof else None,
        counts_as=mark.counts_as,
        pause=made.pause if any(mark is other for other in game.after_pauses) else None,
        steps=_steps(game, mark.known, mark.proof),
    )


def _moment(game: JudgedGame, chosen: Chosen) -> Moment:
    places_of = game.inquiry.places_of
    technique = game.technique_in(chosen.proof) if chosen.proof else None
    return Moment(
        kind=chosen.kind,
        move=chosen.move,
        title=reviews.title(game.words, chosen.kind, chosen.move),
        question=reviews.question(game.words, chosen.kind, chosen.square),
        text=chosen.text,
        square=next(iter(places_of(chosen.square)), None),
        shaded=places_of(chosen.known.shaded),
        circled=places_of(chosen.known.circled),
        technique=technique.name if technique else None,
        family=technique.family.name if technique else None,
        steps=_steps(game, chosen.known, chosen.proof),
    )


def _tallies(game: JudgedGame) -> tuple[FamilyTally, ...]:
    counts = Counter[tuple[str, str | None]](
        (game.technique_in(mark.proof).family.name, mark.counts_as)
        for mark in game.marks
        if mark.proof
    )
    counts.update((technique.family.name, "missed") for technique in game.missed())
    tallies = (
        FamilyTally(
            family=name,
            found=counts[name, "found"],
            hinted=counts[name, "hinted"],
            missed=counts[name, "missed"],
        )
        for name in FAMILIES
    )
    return tuple(tally for tally in tallies if tally.found or tally.hinted or tally.missed)
