import json
import random

import pytest

import deduce
from deduce.render.common import after, without_marks
from deduce.render.text import hint_text
from techniques.catalogue import BY_NAME, RANK
from tests import oracle

REFERENCE = deduce.parse(oracle.REFERENCE)
SOLUTION = deduce.check(REFERENCE).solutions[0]


def right_positions(seed, count):
    rng = random.Random(seed)
    for puzzle in oracle.random_puzzles(seed, count):
        if solutions := oracle.solutions(puzzle.grid):
            solution, share = rng.choice(solutions), rng.random() * 0.6
            known = [p for p in oracle.places(puzzle.grid) if rng.random() < share]
            shaded = [p for p in known if p in solution]
            circled = [p for p in known if p not in solution and rng.random() < 0.7]
            yield rng, puzzle.with_marks(shaded, circled if rng.random() < 0.6 else []), solutions


def check_steps(position, steps):
    for step in steps:
        assert not set(step.shade + step.circle) & set(position.shaded + position.circled)
        assert step.basis != "rules" or len(step.because) > 12 or oracle.follows(position, step)
        position = after(position, [step])
    return position


@pytest.mark.parametrize("seed", range(3))
def test_following_hints_leads_to_a_solution(seed):
    for _, position, solutions in right_positions(seed, 60):
        shading_only = position.shaded and not position.circled
        while (hint := deduce.hint(position)).status == "hint":
            assert hint.steps
            position = check_steps(position, hint.steps)
            if shading_only:
                assert hint.steps[-1].shade
                assert all(step.technique != "neighbour-circling" for step in hint.steps)
                position = position.with_marks(position.shaded)
        assert hint.status == "solved" and set(position.shaded) in solutions


@pytest.mark.parametrize("seed", range(3))
def test_planted_mistakes_are_found_and_as_few_as_can_be(seed):
    loose = 0
    for rng, position, solutions in right_positions(seed, 120):
        marks = dict.fromkeys(position.circled, False) | dict.fromkeys(position.shaded, True)
        for place in rng.sample(oracle.places(position.grid), rng.randint(1, 3)):
            marks[place] = not marks.get(place, rng.random() < 0.5)
        shaded = [p for p in marks if marks[p]]
        hint = deduce.hint(position.with_marks(shaded, [p for p in marks if not marks[p]]))
        misfits = [{p for p in marks if marks[p] != (p in solution)} for solution in solutions]
        assert len(hint.mistakes) == hint.mistake_count == min(map(len, misfits))
        assert set(hint.mistakes) in misfits
        if hint.mistakes:
            loose += len(solutions) > 1
            right = without_marks(hint.puzzle, hint.mistakes)
            check_steps(right, hint.steps)
            assert set(hint.steps[-1].shade + hint.steps[-1].circle) & set(hint.mistakes)
    assert loose > 5


def test_every_listed_move_and_every_why_holds():
    for rng, position, _ in right_positions(4, 80):
        listed = deduce.hint(position, all_moves=True)
        assert listed.moves or listed.status == "solved"
        for move in listed.moves:
            check_steps(position, [move])
        square = rng.choice(oracle.places(position.grid))
        why = deduce.hint(position, why=square)
        check_steps(without_marks(position, [square]), why.steps)
        assert square in why.steps[-1].shade + why.steps[-1].circle


@pytest.mark.parametrize(
    ("shaded", "circled", "rule", "squares", "cut_off"),
    [
        ([(1, 1), (1, 2)], [], "touch", ((1, 1), (1, 2)), ()),
        ([], [(5, 1), (5, 3)], "repeat", ((5, 1), (5, 3)), ()),
        ([(1, 2), (2, 1), (4, 5)], [], "cut-off", ((1, 2), (2, 1)), ((1, 1),)),
    ],
)
def test_a_broken_rule_is_pointed_out_exactly(shaded, circled, rule, squares, cut_off):
    (broken,) = deduce.hint(REFERENCE.with_marks(shaded, circled)).broken
    assert (broken.rule, broken.squares, broken.cut_off) == (rule, squares, cut_off)


@pytest.mark.parametrize("shaded", [[], [(3, 2)], [(2, 4)], [(1, 1), (1, 2)]])
@pytest.mark.parametrize("depth", ["check", "nudge", "technique", "answer"])
def test_wording(depth, shaded, snapshot):
    assert hint_text(deduce.hint(REFERENCE.with_marks(shaded), depth=depth)) == snapshot


def test_shallow_depths_leak_nothing():
    hidden = {
        "check": ["look_at", "technique", "evidence", "broken", "mistakes", "steps", "moves"],
        "nudge": ["technique", "evidence", "broken", "mistakes", "steps", "moves"],
        "technique": ["mistakes", "steps", "moves"],
    }
    for rng, position, _ in right_positions(5, 60):
        if rng.random() < 0.4 and (1, 1) not in position.circled:
            position = position.with_marks({*position.shaded, (1, 1)}, position.circled)
        answer = deduce.hint(position)
        for depth, fields in hidden.items():
            shown = json.loads(deduce.hint(position, depth=depth).model_dump_json())
            assert not any(shown[field] for field in fields)
            assert shown["status"] == answer.status
            assert not any(step.text in shown["message"] for step in answer.steps)
            assert len(shown["look_at"]) != 1
            if depth != "technique":
                assert not any(
                    f"r{r}c{c}" in shown["message"] for r, c in oracle.places(position.grid)
                )


def test_the_right_shades_are_a_solution_whatever_is_circled():
    assert deduce.hint(REFERENCE.with_marks(SOLUTION)).status == "solved"
    assert deduce.hint(REFERENCE.with_marks(SOLUTION, [(2, 2)])).status == "solved"
    assert deduce.hint(REFERENCE.with_marks(SOLUTION[1:])).status == "hint"


def test_near_breaks_ties_but_never_makes_a_hint_harder():
    assert deduce.hint(REFERENCE, near=(1, 1)).steps[0].circle == ((2, 1),)
    assert deduce.hint(REFERENCE, near=(5, 1)).steps[0].circle == ((5, 2),)
    routine = deduce.hint(REFERENCE.with_marks([], [(5, 2)]), near=(2, 1))
    assert routine.steps[0].technique == "twin-shading"


def test_all_moves_come_easiest_first():
    moves = deduce.hint(REFERENCE, all_moves=True).moves
    assert [move.technique for move in moves[:4]] == ["sandwich"] * 4
    ranks = [RANK[BY_NAME[m.technique]] for m in moves]
    assert ranks == sorted(ranks) and ranks[-1] > 0


def test_a_nudge_points_at_some_of_the_evidence():
    for _, position, _ in right_positions(6, 200):
        hint = deduce.hint(position)
        assert not hint.evidence or set(hint.evidence) & set(hint.look_at)


def test_why_keeps_a_mark_that_is_a_free_choice():
    position = oracle.fixture("loose.txt").with_marks([(4, 1)])
    hint = deduce.hint(position, why=(4, 1))
    assert hint.steps[0].shade == ((4, 1),) and "a choice" in hint.message


def test_bad_marks_and_options():
    with pytest.raises(deduce.PuzzleError, match="r6c1 is off the grid"):
        REFERENCE.with_marks([(6, 1)])
    with pytest.raises(deduce.PuzzleError, match="r1c1 is marked both"):
        REFERENCE.with_marks([(1, 1)], [(1, 1)])
    for options in (
        {"why": (0, 1)},
        {"near": "r1c1"},
        {"depth": "x"},
        {"all_moves": True, "depth": "nudge"},
    ):
        with pytest.raises(deduce.OptionError):
            deduce.hint(REFERENCE, **options)
