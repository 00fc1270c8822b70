"""Checks steps one after another, and the links inside them."""

from collections.abc import Sequence

from deduce.languages.language import Message, to_translate
from deduce.models.base import Place, name_of
from deduce.models.step import BrokenRule, Step
from deduce.proof.flaws import FlawError, require, require_on_grid
from deduce.proof.notes import Known, check_notes
from deduce.proof.reasons import check_reason_of
from deduce.proof.rules import Marks, Rules, TooLongError, share_a_side


def replay(rules: Rules, marks: Marks, steps: Sequence[Step], rules_only: bool) -> None:
    """Adds each step's marks once it is proved. Notes that are made here last only this long."""
    known: Known = {}
    for number, step in enumerate(steps, 1):
        try:
            if rules_only:
                require(step.basis != "choice", to_translate("a choice proves nothing here"))
                require(step.basis == "rules", to_translate("a convention proves nothing here"))
            concluded = _proved(rules, marks, step)
            check_notes(rules, marks, step, concluded, known)
            check_reason_of(rules, step)
            marks |= concluded
        except FlawError as flaw:
            raise FlawError(flaw.problem, (number, *flaw.path)) from None


def _proved(rules: Rules, marks: Marks, step: Step) -> Marks:
    concluded = dict.fromkeys(step.circle, False) | dict.fromkeys(step.shade, True)
    require(concluded, to_translate("it marks nothing"))
    require(
        len(concluded) == len(step.circle + step.shade), to_translate("it marks a square twice")
    )
    require_on_grid(rules, (*concluded, *step.because, *step.wall, *step.cut_off))
    for square in concluded:
        require(
            square not in marks, to_translate("{square} is marked already"), square=name_of(square)
        )
    _check_bridges(rules, marks, step)
    if step.basis == "choice":
        require(len(concluded) == 1, to_translate("a choice is for one square"))
    elif step.basis == "convention":
        for square, shaded in concluded.items():
            alone = all(marks.get(twin) for twin in rules.twins(square))
            require(
                alone and not shaded,
                to_translate("the convention does not apply to {square}"),
                square=name_of(square),
            )
    elif step.technique.startswith("what-if") or step.assumption or step.links or step.broken:
        _check_what_if(rules, marks, step, concluded)
    else:
        _check_directly(rules, marks, step, concluded)
    return concluded


def _check_bridges(rules: Rules, marks: Marks, step: Step) -> None:
    squares = [square for pair in step.bridges for square in pair]
    require(len(set(squares)) == len(squares), to_translate("two of its bridges share a square"))
    cited = {*step.because, *step.shade, *step.circle}
    for one, other in step.bridges:
        names = {"one": name_of(one), "other": name_of(other)}
        is_cited = one in step.because and other in step.because
        require(
            is_cited and other in rules.twins(one),
            to_translate("its bridge at {one} and {other} is not a pair of cited twins"),
            **names,
        )
        require(
            one not in marks and other not in marks,
            to_translate("its bridge at {one} and {other} is marked already"),
            **names,
        )
        ends = min(rules.corners_touched(square, cited) for square in (one, other))
        require(ends >= 2, to_translate("its bridge at {one} and {other} joins nothing"), **names)


def _check_directly(rules: Rules, marks: Marks, step: Step, concluded: Marks) -> None:
    given = {square: marks[square] for square in step.because if square in marks}
    for square, shaded in concluded.items():
        ways = rules.ways(given | {square: not shaded}, {square, *step.because})
        try:
            refuted = next(ways, None) is None
        except TooLongError:
            raise FlawError(
                Message.of("it cites too many open squares for a step without links")
            ) from None
        if shaded:
            problem = to_translate("shading {square} does not follow from the squares it cites")
        else:
            problem = to_translate("circling {square} does not follow from the squares it cites")
        require(refuted, problem, square=name_of(square))


def _check_what_if(rules: Rules, marks: Marks, step: Step, concluded: Marks) -> None:
    if step.assumption is None or step.broken is None:
        raise FlawError(Message.of("a what-if needs an assumption and a broken rule"))
    square, shaded = step.assumption.square, step.assumption.mark == "shaded"
    opposite = concluded.get(square) == (not shaded)
    require(opposite, to_translate("its conclusion is not the opposite of its assumption"))
    # The links are for the assumed square only, so any other square is checked by search.
    _check_directly(rules, marks, step, {s: mark for s, mark in concluded.items() if s != square})
    supposed = marks | {square: shaded}
    replay(rules, supposed, step.links, rules_only=True)
    check_broken(rules, supposed, step.broken)
    check_cited(step.links, step.broken, {square, *step.because})


def check_broken(rules: Rules, marks: Marks, broken: BrokenRule) -> None:
    squares = broken.squares
    holds = all(marks.get(square) == (broken.rule != "repeat") for square in squares)
    if broken.rule == "cut-off":
        holds = holds and rules.cut(set(squares))
    elif holds and len(squares) == 2:
        one, other = squares
        holds = share_a_side(one, other) if broken.rule == "touch" else other in rules.twins(one)
    else:
        holds = False
    require(holds, to_translate("the rule that it calls broken is not broken"))


def check_cited(links: Sequence[Step], broken: BrokenRule, cited: set[Place]) -> set[Place]:
    """Checks that the links and the broken rule use only cited squares. Returns those used."""
    used = {square for link in links for square in link.because + link.shade + link.circle}
    used.update(broken.squares)
    if missing := used - cited:
        raise FlawError(
            Message.of("it relies on {square} without citing it", square=name_of(min(missing)))
        )
    return used
