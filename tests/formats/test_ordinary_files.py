"""Lists, labels, other scripts, other keys and other columns, at several sizes."""

import json

import pytest

import deduce
from deduce.formats.reader import entries_of_text
from deduce.formats.writers import WRITERS
from tests.formats.test_pasted import short


def puzzle_of(side):
    """A Latin square, in which each shaded square repeats its neighbour's number."""
    grid = [[(r - c) % side + 1 for c in range(side)] for r in range(2, side + 2)]
    shaded = [(r, c) for r in range(1, side + 1, 2) for c in range(1, side, 2)]
    for r, c in shaded:
        grid[r - 1][c - 1] = grid[r - 1][c]
    return deduce.Puzzle(grid=grid, shaded=shaded)


SMALL, LARGE = puzzle_of(5), puzzle_of(12)


def lines_of(puzzle, between=" ", shaded=str, other=str):
    return [
        between.join(
            (shaded if (r, c) in puzzle.shaded else other)(n) for c, n in enumerate(row, 1)
        )
        for r, row in enumerate(puzzle.grid, 1)
    ]


def read_all(write, puzzles=(SMALL, LARGE, SMALL)):
    """From one file that holds each puzzle in these lines, with Windows line ends."""
    entries = list(entries_of_text("\r\n\r\n".join("\r\n".join(write(p)) for p in puzzles)))
    assert not [entry for entry in entries if isinstance(entry, Exception)]
    return entries


def assert_only_the_grids(write, puzzles=(SMALL, LARGE, SMALL)):
    found = [(p.grid, p.shaded, p.circled) for p in read_all(write, puzzles)]
    assert found == [(p.grid, (), ()) for p in puzzles]


def refusal_of(text):
    (error,) = entries_of_text(text)
    return str(error)


@pytest.mark.parametrize("trim", [str, str.rstrip])
def test_text_copied_from_singles(trim):
    def copied(puzzle):
        rows = lines_of(puzzle, shaded=lambda _: "*", other="0123456789abc".__getitem__)
        under = lines_of(puzzle, shaded=lambda _: " ", other=lambda n: "~" if n == 2 else " ")
        return [trim(line) for pair in zip(rows, under, strict=True) for line in pair]

    for found, puzzle in zip(read_all(copied, (SMALL, LARGE)), (SMALL, LARGE), strict=True):
        assert found.shaded == puzzle.shaded
        for r, row in enumerate(puzzle.grid, 1):
            for c, number in enumerate(row, 1):
                shown = None if (r, c) in puzzle.shaded else number
                assert (found.grid[r - 1][c - 1], (r, c) in found.circled) == (shown, shown == 2)


@pytest.mark.parametrize("end", ["", "\r\n"], ids=["tight", "loose"])
@pytest.mark.parametrize("between", [" ", ", "])
@pytest.mark.parametrize(
    "bullet", ["* ", "- ", "  + ", "•\t", "・", "- [ ] ", "{n}. ", "{a}) "], ids=short
)
def test_rows_as_a_list(bullet, between, end):
    def listed(puzzle):
        rows = enumerate(lines_of(puzzle, between), 1)
        return ["Monday", *(bullet.format(n=n, a=chr(96 + n)) + row + end for n, row in rows)]

    assert_only_the_grids(listed)


@pytest.mark.parametrize(
    "form",
    [
        "Monday: {}",
        "3. {} (4 minutes)",
        "月曜日：{}",
        "can you do `{}`?",
        'Monday,"{}",easy',
        "- {}",
    ],
    ids=short,
)
def test_an_array_among_words(form):
    assert_only_the_grids(lambda p: [form.format(json.dumps(p.grid)), "took 4 minutes"])


def test_a_label_is_the_title_of_its_array_and_pairs_after_one_are_no_puzzle():
    lines = [f"Monday: {json.dumps(SMALL.grid, indent=1)}", "circled: [[1, 2], [2, 2]]"]
    assert [p.title for p in read_all(lambda _: lines)] == ["Monday"] * 3


OBJECTS = {
    "another key": lambda p: {"name": "a", "size": [p.height, p.width], "cells": p.grid},
    "nested": lambda p: {"game": {"rows": p.grid}},
    "rows as text": lambda p: {"tags": ["easy", "hard", "good"], "rows": lines_of(p)},
    "flat": lambda p: {"cells": [n for row in p.grid for n in row]},
    "with a list": lambda p: {"black": p.shaded, "numbers": p.grid},
    "with a mask": lambda p: {"black": lines_of(p, "", lambda _: "1", lambda _: "0"), "n": p.grid},
    "with an answer": lambda p: {"solution": p.grid[::-1], "numbers": p.grid},
    "in a pack": lambda p: {"levels": [{"cells": p.grid}]},
}


@pytest.mark.parametrize("kind", OBJECTS)
def test_an_object_with_one_grid_under_another_key(kind):
    assert_only_the_grids(lambda p: [json.dumps(OBJECTS[kind](p))])


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ({"a": SMALL.grid, "b": LARGE.grid}, 'both "a" and "b"'),
        ({"cells": [*SMALL.grid[:4], [1, 2]], "black": SMALL.shaded}, "row 5 has 2 squares"),
        ({"moves": SMALL.shaded}, 'no "grid"'),
        ({"cells": [[r, c, 2] for r in (1, 2, 3) for c in (1, 2, 3)]}, 'no "grid"'),
        ({"grid": SMALL.grid, "title": "a\ud83d"}, '"title" holds half of a character'),
        ({"grid": SMALL.grid, "id": "a\ud83d"}, '"id" holds half of a character'),
        ({"grid": SMALL.grid, "title": "a" * 201}, "at most 200 characters"),
        (puzzle_of(30).shaded, "a list of squares"),
    ],
    ids=short,
)
def test_json_that_is_refused_is_told_the_cause(value, words):
    assert words in refusal_of(json.dumps(value))


@pytest.mark.parametrize("size", [[], ["5 5"]], ids=short)
@pytest.mark.parametrize(
    "header", ["hard++", "hard+", "easy!", "lvl-3", "No.5", "v1.2", "★★★"], ids=short
)
def test_a_header_with_a_sign_in_it(header, size):
    assert_only_the_grids(lambda p: ["hitori", header, *size, *lines_of(p, "")], [SMALL, SMALL])


@pytest.mark.parametrize("zero", "٠۰०๐", ids=short)
def test_digits_of_other_scripts(zero):
    script = {ord("0") + digit: ord(zero) + digit for digit in range(10)}
    assert_only_the_grids(lambda p: [f"\u200f{row}".translate(script) for row in lines_of(p, "،")])
    assert_only_the_grids(lambda p: [json.dumps(p.grid).translate(script)])


def test_han_numerals():
    numerals = [*"〇一二三四五六七八九十", "十一", "十二"].__getitem__
    assert_only_the_grids(lambda p: lines_of(p, "、", numerals, numerals))


@pytest.mark.parametrize("between", ["", " ", ","])
def test_black_discs_are_shades(between):
    black, white = "⓿❶❷❸❹❺❻❼❽❾❿⓫⓬".__getitem__, "⓪①②③④⑤⑥⑦⑧⑨⑩⑪⑫".__getitem__
    found = read_all(lambda p: lines_of(p, between, black, white), (SMALL, LARGE))
    assert [(p.grid, p.shaded) for p in found] == [(p.grid, p.shaded) for p in (SMALL, LARGE)]


@pytest.mark.parametrize("form", ["{row},{remark}", "{remark},{row}", "{row},,{remark},Ann"])
@pytest.mark.parametrize("has_a_header", [False, True])
def test_our_csv_with_remarks(has_a_header, form):
    remarks = ["Remarks", "", '"hard, I think"', "2 twins", "?", "see r1/r2", *[""] * 9]

    def with_remarks(puzzle):
        rows = WRITERS["csv"].write(puzzle.with_marks()).splitlines()
        if has_a_header:
            header = "".join(f",c{c}" for c in range(1, puzzle.width + 1))
            rows = [header, *(f"r{r},{row}" for r, row in enumerate(rows, 1))]
        return [form.format(row=row, remark=remarks[at]) for at, row in enumerate(rows)]

    assert_only_the_grids(with_remarks)


LISTS = {
    "an array": lambda squares: [json.dumps(squares)],
    "a named array": lambda squares: [f"black = {list(squares)}"],
    "a line each": lambda squares: ["", "Solution", *(f"r{r}c{c}" for r, c in squares)],
    "one line": lambda squares: ["Shaded: " + " ".join(f"{r},{c}" for r, c in squares)],
    "wrapped": lambda squares: [
        " ".join(f"{r},{c}" for r, c in squares[at : at + 4]) for at in range(0, len(squares), 4)
    ],
    "in words": lambda squares: ["Answer", *(f"row {r}, column {c}" for r, c in squares)],
}


@pytest.mark.parametrize("kind", LISTS)
def test_a_list_of_shaded_squares_of_any_length(kind):
    assert_only_the_grids(lambda p: lines_of(p) + LISTS[kind](p.shaded), (puzzle_of(24), SMALL))


@pytest.mark.parametrize("between", ["", " "])
@pytest.mark.parametrize("puzzle", [SMALL, LARGE], ids=["small", "large"])
def test_a_colour_beside_each_number_is_named(puzzle, between):
    line = between.join(lines_of(puzzle, between, "b{}".format, "w{}".format))
    assert "a letter for a colour" in refusal_of(line)


def test_a_long_line_that_cannot_be_folded_is_told_so():
    assert "one row of 143 squares" in refusal_of(" ".join(lines_of(LARGE)).rpartition(" ")[0])
