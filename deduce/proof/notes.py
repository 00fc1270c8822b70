"""Checks that each note holds, and that a step follows from the notes that it uses."""

from collections.abc import Iterable, Iterator, Sequence

from deduce.languages.language import Message, to_translate
from deduce.models.base import Place, name_of
from deduce.models.step import Beat, Note, Step
from deduce.proof.flaws import FlawError, require, require_on_grid
from deduce.proof.reasons import check_reason
from deduce.proof.rules import Marks, Rules, TooLongError

Ways = list[Marks]
Known = dict[str, Ways]
"""The ways of the latest note with each label."""

_MOST_NODES = 10_000


def check_notes(rules: Rules, marks: Marks, step: Step, concluded: Marks, known: Known) -> None:
    """Adds the step's notes to those `known`, once each is proved."""
    check_beats(rules, step.beats)
    for note in step.notes:
        known[note.label] = _proved(rules, marks, note, known)
    used, besides = _ways_of_each(step.uses, known), step.besides or ()
    require_on_grid(rules, besides)
    for square, shaded in concluded.items() if used or besides else ():
        require(
            _is_impossible(rules, marks, besides, [[{square: not shaded}], *used]),
            to_translate("the mark on {square} does not follow from its notes"),
            square=name_of(square),
        )


def check_beats(rules: Rules, beats: Sequence[Beat]) -> None:
    for beat in beats:
        require_on_grid(rules, (*beat.squares, *beat.supposed.shade, *beat.supposed.circle))


def _proved(rules: Rules, marks: Marks, note: Note, known: Known) -> Ways:
    ways = [dict.fromkeys(w.circle, False) | dict.fromkeys(w.shade, True) for w in note.ways]
    squares = {square for way in ways for square in way}
    require_on_grid(rules, (*note.because, *squares))
    check_beats(rules, note.beats)
    is_plain = all(set(way.shade).isdisjoint(way.circle) for way in note.ways)
    require(
        len(ways) > 1 and all(ways) and is_plain,
        to_translate("its note {label} has no choice of ways"),
        label=note.label,
    )
    used = _ways_of_each(note.uses, known)
    # For the note to be false, each of its ways must have a square with the other mark.
    spoilt = [[{square: not shaded} for square, shaded in way.items()] for way in ways]
    require(
        _is_impossible(rules, marks, (*note.because, *squares), [*spoilt, *used]),
        to_translate("its note {label} does not follow from the squares it cites"),
        label=note.label,
    )
    if note.reason:
        check_reason(rules, note.reason, {*note.because, *squares}, has_more=bool(used))
    return ways


def _ways_of_each(labels: Sequence[str], known: Known) -> list[Ways]:
    for label in labels:
        require(
            label in known, to_translate("it uses a note {label} that was not made"), label=label
        )
    return [known[label] for label in dict.fromkeys(labels)]


def _is_impossible(
    rules: Rules, marks: Marks, evidence: Iterable[Place], choices: Sequence[Ways]
) -> bool:
    """Whether a rule breaks however one way is taken from each of the choices."""
    visible = {*evidence, *(square for ways in choices for way in ways for square in way)}
    given = {square: marks[square] for square in visible if square in marks}
    allowance = iter(range(_MOST_NODES))
    try:
        fits = (
            way
            for case in _cases(given, choices, allowance)
            for way in rules.ways(case, visible, allowance)
        )
        return next(fits, None) is None
    except TooLongError:
        raise FlawError(Message.of("its notes have too many cases to check")) from None


def _cases(given: Marks, choices: Sequence[Ways], allowance: Iterator[int]) -> Iterator[Marks]:
    """Each way to add one way of every choice, without giving a square both marks."""
    waiting = [(given, 0)]
    for _ in allowance:
        if not waiting:
            return
        marks, chosen = waiting.pop()
        if chosen == len(choices):
            yield marks
            continue
        for way in choices[chosen]:
            if all(marks.get(square, mark) == mark for square, mark in way.items()):
                waiting.append((marks | way, chosen + 1))
    raise TooLongError
