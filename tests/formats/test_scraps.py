"""However a grid is damaged, no puzzle comes out that was not one of the file's own."""

import random

import pytest

import deduce
from deduce.formats.reader import entries_of_text

DAMAGE = ["", " ", "?", "??", "■", "-", "_", "%", "é", "X", "four", "3?"]
HEADINGS = ["", "Puzzle {n}\n", "{n}\n", "{height} {width}\n", "{height}x{width}\n", "# id: p{n}\n"]


def any_grid(rng, width):
    """No number is 1, so that no edge can count up like row or column numbers."""
    height = width - rng.choice([0, 0, 0, 1])
    return tuple(tuple(rng.randint(2, width) for _ in range(width)) for _ in range(height))


def any_way_to_type(rng, width):
    between = rng.choice([" ", ",", "\t", ";", *[""] * 2 * (width < 10)])
    line = rng.choice(["{}", "{}", "|{}|", "{n}: {}", "> {}", "- {}"])
    end = rng.choice(["\n", "\n", "\r\n", "\n\n", "\n+---+\n"])
    heading = rng.choice(HEADINGS)

    def typed(n, rows):
        top = heading.format(n=n, height=len(rows), width=width)
        lines = (line.format(between.join(map(str, row)), n=r) for r, row in enumerate(rows, 1))
        return top + "".join(line + end for line in lines)

    return lambda grids: "\n".join(typed(n, rows) for n, rows in enumerate(grids, 1))


def grids_in(text):
    return [getattr(entry, "grid", "error") for entry in entries_of_text(text)]


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_grid_gives_one_error_and_the_others_are_read(seed):
    rng = random.Random(seed)
    for _ in range(100):
        width = rng.choice([5, 6, 7, 8, 10])
        grids, typed = [any_grid(rng, width) for _ in range(3)], any_way_to_type(rng, width)
        assert grids_in(typed(grids)) == grids, typed(grids)
        at = rng.randrange(3)
        rows = list(map(list, grids[at]))
        for row in rng.sample(rows, rng.choice([1, 1, 2])):
            row[rng.randrange(width)] = rng.choice(DAMAGE)
        text = typed([*grids[:at], rows, *grids[at + 1 :]])
        assert grids_in(text) == [*grids[:at], "error", *grids[at + 1 :]], text


@pytest.mark.parametrize("line", ["{}", "|{}|"])
@pytest.mark.parametrize("between", ["", " "])
def test_a_file_of_answers_with_gaps_gets_one_refusal(between, line):
    rng, answers = random.Random(1), []
    for number in range(1, 51):
        side = rng.randint(5, 9)
        rows = [
            [
                " " if (r + c) % 2 and rng.random() < 0.6 else rng.randint(1, side)
                for c in range(side)
            ]
            for r in range(side)
        ]
        lines = [line.format(between.join(map(str, row))) for row in rows]
        answers.append("\n".join([f"Answer {number}", *lines]))
    (error,) = entries_of_text("\n\n".join(answers))
    assert "Nothing after that" in str(error)


def test_as_many_gaps_in_each_row_make_no_narrower_grid():
    with pytest.raises(deduce.PuzzleError, match="a space in place of a number"):
        deduce.parse("3   1 4\n4 3 2  \n  3 4 2\n3 4   2")


def test_a_damaged_line_in_a_file_of_one_puzzle_a_line_costs_no_other():
    lines = ["1123231434414232", "43212314?4414132", "1124231434414233"]
    first, last = (deduce.parse(line).grid for line in lines[::2])
    assert grids_in("\n".join(lines)) == [first, "error", last]
