"""Checks that the steps of a whole explanation prove its status and its solutions."""

from collections.abc import Iterable
from contextlib import suppress

from pydantic import ValidationError

from deduce.errors import PuzzleError
from deduce.languages.language import Message, to_translate
from deduce.models.base import Place, name_of
from deduce.models.results import Explanation
from deduce.proof.flaws import FlawError, require
from deduce.proof.rules import Marks, Rules, TooLongError
from deduce.proof.steps import check_broken, check_cited, replay


def rejection(flaw: FlawError) -> Message:
    if not flaw.path:
        # Translators: In a flaw, "it" is the step, the link or the whole walkthrough.
        return Message.of("Rejected at the conclusion: {flaw}.", flaw=flaw.problem)
    step, *links = flaw.path
    if not links:
        return Message.of("Rejected at step {step}: {flaw}.", step=step, flaw=flaw.problem)
    return Message.of(
        "Rejected at step {step}, link {link}: {flaw}.",
        step=step,
        link=_dotted(links),
        flaw=flaw.problem,
    )


def _dotted(parts: Iterable[object]) -> str:
    return ".".join(map(str, parts))


def loaded(text: str | bytes) -> Explanation:
    try:
        return Explanation.model_validate_json(text)
    except ValidationError as error:
        raise PuzzleError(
            Message.of(
                "this is not a trace from `deduce explain --format json` ({problem})",
                problem=_first_problem(error),
            )
        ) from None


def _first_problem(error: ValidationError) -> str:
    first = error.errors()[0]
    place, problem = first["loc"], first["msg"]
    match place:
        case ("format",):
            return Message.of(
                "this version of deduce reads only format 1; {problem}", problem=problem
            )
        case ("steps", int(index), *rest):
            return Message.of(
                "step {step}, {key}: {problem}", step=index + 1, key=_dotted(rest), problem=problem
            )
    return f"{_dotted(place)}: {problem}" if place else problem


def check_proof(trace: Explanation) -> Message:
    """What has been proved. Raises `FlawError` at the first thing that does not hold."""
    rules, puzzle = Rules(trace.puzzle), trace.puzzle
    if trace.status == "no-solution":
        return _check_no_solution(rules, trace)
    given = dict.fromkeys(puzzle.circled, False) | dict.fromkeys(puzzle.shaded, True)
    marks = {square: mark for square, mark in given.items() if square not in trace.mistakes}
    from_scratch = not marks and all(step.basis == "rules" for step in trace.steps)
    replay(rules, marks, trace.steps, rules_only=False)
    if trace.status == "gave-up":
        if any(step.basis == "choice" for step in trace.steps):
            require(
                any(True for _ in rules.ways(marks, marks.keys())),
                to_translate("its choices break a rule"),
            )
        _check_solutions(rules, trace)
        return Message.of("Accepted: every step holds, but the puzzle was left unfinished.")
    if trace.route == "short":
        marks = dict.fromkeys(rules.squares, False) | marks
    shaded = _check_ending(rules, trace, marks)
    _check_mistakes(rules, trace, marks, given)
    if trace.status == "many-solutions":
        require(
            len(set(map(frozenset, trace.solutions))) > 1,
            to_translate("it does not show two solutions"),
        )
        return Message.of("Accepted: every step holds, and the puzzle has more than one solution.")
    for number, step in enumerate(trace.steps, 1):
        if step.basis == "choice":
            raise FlawError(Message.of("a puzzle with one solution leaves no choice"), (number,))
    require(len(trace.solutions) == 1, to_translate("it shows several solutions"))
    if not from_scratch:
        with suppress(TooLongError):
            hidden = dict.fromkeys(hidden_shades(trace), True)
            require(
                not _has_another(rules, shaded, hidden),
                to_translate("the puzzle has another solution"),
            )
        return Message.of(
            "Accepted: every step holds, given its marks or conventions. Those do not prove "
            "uniqueness."
        )
    if trace.route == "short":
        if spare := _spare_shade(rules, shaded):
            raise FlawError(
                Message.of("shading {square} as well gives another solution", square=name_of(spare))
            )
        return Message.of(
            "Accepted: every shade follows from the rules, they are a solution, and no other "
            "square could be shaded as well, so this is the only solution. The steps themselves "
            "mark only what a shade rests on."
        )
    return Message.of("Accepted: every step follows from the rules, so this is the only solution.")


def _check_ending(rules: Rules, trace: Explanation, marks: Marks) -> set[Place]:
    if unmarked := rules.squares - marks.keys():
        raise FlawError(Message.of("the steps leave {square} open", square=name_of(min(unmarked))))
    shaded = {square for square in marks if marks[square]}
    require(rules.is_solution(shaded), to_translate("the steps do not end in a solution"))
    solutions = [set(solution) for solution in trace.solutions]
    require(shaded in solutions, to_translate("the steps do not end in the solution that it shows"))
    _check_solutions(rules, trace)
    return shaded


def _check_solutions(rules: Rules, trace: Explanation) -> None:
    solutions = [set(solution) for solution in trace.solutions]
    require(
        all(map(rules.is_solution, solutions)),
        to_translate("a solution that it shows breaks a rule"),
    )
    differences = solutions[0] ^ solutions[-1] if solutions else set()
    require(
        set(trace.differences) == differences,
        to_translate("its solutions do not differ where it says"),
    )
    require(
        not (trace.conflict or trace.broken),
        to_translate("it shows a conflict without proving that there is no solution"),
    )


def _check_mistakes(rules: Rules, trace: Explanation, marks: Marks, given: Marks) -> None:
    right = {square: mark for square, mark in given.items() if square not in trace.mistakes}
    for square in trace.mistakes:
        wrong = square in given and given[square] != marks[square]
        if wrong and trace.status == "many-solutions":
            with suppress(TooLongError):
                wrong = (
                    next(rules.ways(right | {square: given[square]}, rules.squares), None) is None
                )
        require(wrong, to_translate("{square} has no wrong mark"), square=name_of(square))


def _spare_shade(rules: Rules, shaded: set[Place]) -> Place | None:
    """A square that could be shaded on top of this solution."""
    for square in sorted(rules.squares - shaded):
        if shaded.isdisjoint(rules.neighbours(square)) and not rules.cut(shaded | {square}):
            return square
    return None


def hidden_shades(trace: Explanation) -> set[Place]:
    """The shades that hide their numbers in a puzzle read from a picture. They count as given."""
    puzzle = trace.puzzle
    shades = set(puzzle.shaded if puzzle.unsure is not None else ()) - set(trace.mistakes)
    return {(row, column) for row, column in shades if puzzle.grid[row - 1][column - 1] is None}


def _has_another(rules: Rules, shaded: set[Place], hidden: Marks) -> bool:
    others = (way for way in rules.ways(hidden, rules.squares) if way != shaded)
    return bool(_spare_shade(rules, shaded)) or next(others, None) is not None


def _check_no_solution(rules: Rules, trace: Explanation) -> Message:
    marks: Marks = {}
    replay(rules, marks, trace.steps, rules_only=True)
    if trace.broken is None:
        raise FlawError(Message.of("it names no broken rule"))
    check_broken(rules, marks, trace.broken)
    used = check_cited(trace.steps, trace.broken, set(trace.conflict))
    require(
        used == set(trace.conflict),
        to_translate("its conflict has squares that its steps do not use"),
    )
    require(not (trace.solutions or trace.differences), to_translate("it shows a solution"))
    return Message.of(
        "Accepted: every step follows from the rules and a rule breaks, so there is no solution."
    )
