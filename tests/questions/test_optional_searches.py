"""An optional search never costs the answer, and a result says which ones were stopped."""

from functools import partial
from itertools import count
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import deduce
from techniques.core import budget
from techniques.core.budget import Budget, OutOfBudgetError
from tests.support import oracle, strategies

QUESTIONS = st.sampled_from(
    [deduce.check, deduce.hint, deduce.explain, partial(deduce.explain, route="short")]
)
AMOUNTS = st.integers(0, 48).map(lambda power: round(1.2**power))
LIMITS = st.dictionaries(st.sampled_from(["work_limit", "time_limit"]), AMOUNTS, min_size=1)
POSITIONS = strategies.puzzles() | strategies.right_positions().map(lambda drawn: drawn[0])


def asked(question, puzzle, **options):
    """With a clock that gains a second each time that it is read."""
    with mock.patch.object(budget, "monotonic", count().__next__):
        return question(puzzle, **options)


@settings(max_examples=150)
@given(QUESTIONS, POSITIONS, LIMITS)
def test_a_repair_changes_neither_the_verdict_nor_the_steps(question, puzzle, limits):
    plain = asked(question, puzzle, **limits)
    repaired = asked(question, puzzle, repair=True, **limits)
    assert (repaired.status, repaired.steps) == (plain.status, plain.steps)
    assert repaired.message.count("was stopped early") == len(repaired.stopped)
    if repaired.status != "gave-up" and not repaired.stopped:
        assert repaired == question(puzzle, repair=True)
    if isinstance(repaired, deduce.Explanation):
        assert deduce.verify(repaired.model_dump_json()).status == "accepted"


@settings(max_examples=150)
@given(QUESTIONS, POSITIONS, AMOUNTS)
def test_what_is_answered_with_no_optional_search_is_answered_with_all(question, puzzle, limit):
    with mock.patch.object(Budget, "optional", return_value=None):
        bare = question(puzzle, work_limit=limit)
    full = question(puzzle, work_limit=limit, repair=True)
    if bare.status != "gave-up":
        assert full.status == bare.status
        # Another conflict has another proof.
        assert full.steps == bare.steps or (full.conflict and "conflict" not in full.stopped)


def test_an_optional_search_leaves_all_the_work_and_half_the_time():
    def endless():
        while True:
            limited.spend(1)

    with mock.patch.object(budget, "monotonic", count().__next__):
        limited = Budget(1000, seconds=100)
        assert limited.optional("repairs", endless) is None
        assert (limited.spent, limited.stopped) == (0, ("repairs",))
        with pytest.raises(OutOfBudgetError):
            endless()
    assert limited.spent == 50


@pytest.mark.parametrize("command", ["check", "hint", "explain"])
def test_the_command_gives_the_verdict_and_says_what_stopped(run, command):
    typed = "1234/2341/3412/4122"
    said = " ".join(run(command, typed, "--work-limit", 500).stdout.split())
    assert "more than one solution" in said or "several solutions" in said
    assert "The search for a mistyped number was stopped early." in said and "Gave up" not in said


@pytest.mark.parametrize(
    ("search", "question", "name"),
    [
        ("conflict", deduce.check, "no-solution.txt"),
        ("undecided", deduce.explain, "loose.txt"),
        ("uniqueness", partial(deduce.hint, depth="check"), "nested.txt"),
        ("moves", partial(deduce.hint, all_moves=True), "reference.txt"),
    ],
)
def test_at_the_least_limit_that_answers_a_search_is_stopped(search, question, name):
    puzzle = oracle.fixture(name)
    results = (question(puzzle, work_limit=round(1.1**power)) for power in count())
    least, whole = next(r for r in results if r.status != "gave-up"), question(puzzle)
    assert least.status == whole.status and search in least.stopped
    assert "stopped" not in whole.model_dump()


def test_a_repair_that_is_stopped_offers_what_it_has_found():
    puzzle = oracle.fixture("loose.txt")
    some, every = (deduce.check(puzzle, repair=True, work_limit=limit) for limit in (600, None))
    assert some.stopped == ("repairs",) and set() < set(some.repairs) < set(every.repairs)


def test_a_grid_without_repeats_is_told_so(run):
    said = " ".join(run("hint", "123/231/312").stdout.split())
    assert said.startswith("No number repeats in any row or column, so there is nothing to shade.")
    assert "Solved" not in said and "really" not in said


def test_one_of_several_solutions_is_not_called_the_right_one():
    puzzle = oracle.fixture("loose.txt")
    hint = deduce.hint(puzzle.with_marks(deduce.check(puzzle).solutions[0]))
    assert hint.status == "solved" and hint.message.endswith("your shades keep all three rules.")
