"""Checks that a `reason` is about the same squares as the step or note that it belongs to.

The checker knows no technique, so of the kinds of reason it knows only those that state a rule.
"""

from collections.abc import Iterator, Set

from deduce.languages.language import Message, to_translate
from deduce.models.base import Place, name_of
from deduce.models.step import Reason, Step
from deduce.proof.flaws import FlawError, require, require_on_grid
from deduce.proof.rules import Rules, share_a_side

_BOXED_IN = "boxed_in"
"""The one role that holds a square which is not evidence: the square inside a wall."""


def check_reason_of(rules: Rules, step: Step) -> None:
    if (reason := step.reason) is None:
        return
    check_reason(rules, reason, {*step.because, *step.shade, *step.circle})
    roles = [set(squares) for squares in reason.roles.values()]
    marks_have_roles = all(set(marks) in roles for marks in (step.shade, step.circle) if marks)
    links = tuple(link.reason for link in step.links)
    require(
        reason.kind == step.technique and marks_have_roles and reason.parts[: len(links)] == links,
        to_translate("its reason is for another step"),
    )


def check_reason(rules: Rules, reason: Reason, cited: Set[Place], has_more: bool = False) -> None:
    """With `has_more`, the reason may also hold the proof of an earlier note."""
    in_roles: set[Place] = set()
    for part in _with_parts(reason):
        for role, squares in part.roles.items():
            require_on_grid(rules, squares)
            in_roles.update(() if (part.kind, role) == ("wall", _BOXED_IN) else squares)
        require(_is_true(rules, part), to_translate("its reason has a part that is not true"))
    if stray := (cited - in_roles if has_more else cited ^ in_roles):
        raise FlawError(
            Message.of("its reason and its evidence differ at {square}", square=name_of(min(stray)))
        )


def _with_parts(reason: Reason) -> Iterator[Reason]:
    yield reason
    for part in reason.parts:
        yield from _with_parts(part)


def _is_true(rules: Rules, part: Reason) -> bool:
    squares = [s for role, squares in part.roles.items() if role != _BOXED_IN for s in squares]
    if part.kind == "touch":
        return len(squares) == 2 and share_a_side(*squares)
    if part.kind == "repeat":
        return len(squares) == 2 and squares[0] in rules.twins(squares[1])
    if part.kind == "wall":
        return rules.cut(set(squares)) and all(
            neighbour in squares
            for boxed_in in part.roles.get(_BOXED_IN, ())
            for neighbour in rules.neighbours(boxed_in)
        )
    return True
