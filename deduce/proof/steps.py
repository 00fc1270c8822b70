"""Checks steps one after another, and the links inside them."""

from collections.abc import Sequence

from deduce.models.base import Place, name_of
from deduce.models.step import BrokenRule, Step
from deduce.proof.rules import Marks, Rules, TooLongError, share_a_side


class FlawError(Exception):
    """Something in a trace does not hold. `path` is the step, and the links within it."""

    def __init__(self, problem: str, path: tuple[int, ...] = ()) -> None:
        super().__init__(problem)
        self.path = path


def require(holds: object, problem: str) -> None:
    if not holds:
        raise FlawError(problem)


def replay(rules: Rules, marks: Marks, steps: Sequence[Step], rules_only: bool) -> None:
    """Adds each step's marks once it is proved."""
    for number, step in enumerate(steps, 1):
        try:
            require(step.basis == "rules" or not rules_only, f"a {step.basis} proves nothing here")
            marks |= _proved(rules, marks, step)
        except FlawError as flaw:
            raise FlawError(str(flaw), (number, *flaw.path)) from None


def _proved(rules: Rules, marks: Marks, step: Step) -> Marks:
    concluded = dict.fromkeys(step.circle, False) | dict.fromkeys(step.shade, True)
    require(concluded, "it marks nothing")
    require(len(concluded) == len(step.circle + step.shade), "it marks a square twice")
    for square in (*concluded, *step.because, *step.wall, *step.cut_off):
        require(square in rules.squares, f"{name_of(square)} is off the grid")
    for square in concluded:
        require(square not in marks, f"{name_of(square)} is marked already")
    _check_bridges(rules, marks, step)
    if step.basis == "choice":
        require(len(concluded) == 1, "a choice is for one square")
    elif step.basis == "convention":
        for square, shaded in concluded.items():
            alone = all(marks.get(twin) for twin in rules.twins(square))
            require(alone and not shaded, f"the convention does not apply to {name_of(square)}")
    elif step.technique.startswith("what-if") or step.assumption or step.links or step.broken:
        _check_what_if(rules, marks, step, concluded)
    else:
        _check_directly(rules, marks, step, concluded)
    return concluded


def _check_bridges(rules: Rules, marks: Marks, step: Step) -> None:
    squares = [square for pair in step.bridges for square in pair]
    require(len(set(squares)) == len(squares), "two of its bridges share a square")
    cited = {*step.because, *step.shade, *step.circle}
    for one, other in step.bridges:
        name = f"its bridge at {name_of(one)} and {name_of(other)}"
        is_cited = one in step.because and other in step.because
        require(is_cited and other in rules.twins(one), f"{name} is not a pair of cited twins")
        require(one not in marks and other not in marks, f"{name} is marked already")
        ends = min(rules.corners_touched(square, cited) for square in (one, other))
        require(ends >= 2, f"{name} joins nothing")


def _check_directly(rules: Rules, marks: Marks, step: Step, concluded: Marks) -> None:
    given = {square: marks[square] for square in step.because if square in marks}
    for square, shaded in concluded.items():
        ways = rules.ways(given | {square: not shaded}, {square, *step.because})
        try:
            refuted = next(ways, None) is None
        except TooLongError:
            raise FlawError("it cites too many open squares for a step without links") from None
        action = "shading" if shaded else "circling"
        require(refuted, f"{action} {name_of(square)} does not follow from the squares it cites")


def _check_what_if(rules: Rules, marks: Marks, step: Step, concluded: Marks) -> None:
    if step.assumption is None or step.broken is None:
        raise FlawError("a what-if needs an assumption and a broken rule")
    square, shaded = step.assumption.square, step.assumption.mark == "shaded"
    opposite = concluded.get(square) == (not shaded)
    require(opposite, "its conclusion is not the opposite of its assumption")
    # Squares that set off the same chain have no links of their own.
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
    require(holds, "the rule that it calls broken is not broken")


def check_cited(links: Sequence[Step], broken: BrokenRule, cited: set[Place]) -> set[Place]:
    """Returns the squares that are relied on."""
    used = {square for link in links for square in link.because + link.shade + link.circle}
    used.update(broken.squares)
    if missing := used - cited:
        raise FlawError(f"it relies on {name_of(min(missing))} without citing it")
    return used
