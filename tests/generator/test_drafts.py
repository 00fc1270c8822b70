"""Finishing a setter's draft."""

import json
from itertools import product
from random import Random

import pytest

import deduce
from tests.support import oracle


def draft_of(puzzle, random):
    """Half of its numbers blanked, and a third of its shades marked."""
    (solution,) = deduce.check(puzzle).solutions
    grid = [[n if random.random() < 0.5 else None for n in row] for row in puzzle.grid]
    return deduce.Puzzle(grid=grid, shaded=random.sample(solution, len(solution) // 3))


def assert_keeps_to(draft, puzzle):
    (solution,) = deduce.check(puzzle).solutions
    assert set(draft.shaded) <= set(solution) and not set(draft.circled) & set(solution)
    assert not puzzle.shaded + puzzle.circled
    for given, row in zip(draft.grid, puzzle.grid, strict=True):
        assert None not in row
        assert all(one in (None, other) for one, other in zip(given, row, strict=True))


@pytest.mark.parametrize("level", [None, "easy", "hard"])
def test_half_blanked_puzzles_are_finished(level):
    random = Random(1)
    for source in deduce.generate(9, "medium", count=3):
        draft = draft_of(source, random)
        for puzzle in deduce.generate(level=level, draft=draft, count=2):
            assert_keeps_to(draft, puzzle)
            assert level in (None, deduce.rate(puzzle).level) and max(map(max, puzzle.grid)) == 9


def test_a_draft_with_a_technique():
    draft = deduce.Puzzle(grid=[[None] * 7] * 7, shaded=[(1, 1)], circled=[(4, 4)])
    puzzle = next(deduce.generate(draft=draft, uses="either-twin"))
    assert_keeps_to(draft, puzzle)
    assert "either-twin" in deduce.rate(puzzle).counts


@pytest.mark.parametrize("size", [6, 7, (5, 8)])
def test_symmetry(size):
    for puzzle in deduce.generate(size, symmetry=True, count=3):
        (solution,) = deduce.check(puzzle).solutions
        turned = {(puzzle.height + 1 - row, puzzle.width + 1 - column) for row, column in solution}
        assert turned == set(solution) and deduce.rate(puzzle).level == "medium"


def can_be_finished(draft):
    """By trying every filling, with as many numbers as the finisher may use."""
    flat, width = [number for row in draft.grid for number in row], draft.width
    for numbers in product(*([n] if n else range(1, 7) for n in flat)):
        found = oracle.solutions([numbers[at : at + width] for at in range(0, len(flat), width)])
        shades = set(found[0]) if len(found) == 1 else None
        if shades is not None and set(draft.shaded) <= shades and not shades & set(draft.circled):
            return True
    return False


@pytest.mark.parametrize("seed", range(25))
def test_a_draft_is_refused_only_if_no_filling_would_do(seed):
    random = Random(seed)
    places = list(product((1, 2, 3), repeat=2))
    blanks = random.sample(places, 2)
    grid = [
        [None if (r, c) in blanks else random.randint(1, 3) for c in (1, 2, 3)] for r in (1, 2, 3)
    ]
    draft = deduce.Puzzle(grid=grid, shaded=random.sample(places, seed % 2))
    if can_be_finished(draft):
        assert_keeps_to(draft, next(deduce.generate(draft=draft)))
    else:
        with pytest.raises(deduce.DraftError):
            next(deduce.generate(draft=draft))


@pytest.mark.parametrize(
    ("text", "squares"),
    [
        ("#. #. . ./. . . ./. . . ./. . . 1", [(1, 1), (1, 2)]),
        (". #. . ./#. . . ./. . . ./. . . 1", [(1, 2), (2, 1)]),
        ("(2) . (2) ./. 1 . ./. . . ./. . . 3", [(1, 1), (1, 3)]),
        ("1 . . . ./2 2 2 2 ./. . . . ./. . . . 3", [(2, 1), (2, 2), (2, 3), (2, 4)]),
    ],
)
def test_the_squares_that_prevent_a_draft(text, squares):
    with pytest.raises(deduce.DraftError) as refusal:
        next(deduce.generate(draft=deduce.parse(text)))
    assert list(refusal.value.squares) == squares


def test_the_command(run):
    path = oracle.FIXTURES / "draft.txt"
    lines = run("generate", "--from", path, "--count", 2, "-f", "json").stdout.splitlines()
    assert len(lines) == 2
    for line in lines:
        assert_keeps_to(next(deduce.read(path)), deduce.Puzzle(**json.loads(line)))
    refused = run("generate", "--from", "#1 #2 3/. . ./. . .")
    assert refused.returncode == 1 and "r1c1" in refused.stderr and "r1c2" in refused.stderr
    assert "leave --size out" in run("generate", "--from", path, "--size", 9).stderr
