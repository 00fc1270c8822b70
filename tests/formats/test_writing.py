import csv
import io
import random

import pytest

import deduce
from deduce.formats import grid_text
from deduce.formats.lines import Lines
from deduce.formats.reader import entries_of_text
from deduce.formats.writers import WRITERS
from tests.support import oracle

NAMES = [None] * 8 + [
    "a",
    "7",
    "1 2 3",
    "=1+1,@x",
    '<b>&"x',
    "数独\x1b[31m",
    "a\nb",
    "5x5:1",
    " ",
    "x,",
    "\u2028",
]


def any_puzzle(rng, target):
    height, width = (rng.choice([2, 2, 3, 3, 4, 5, 9, 16]) for _ in "hw")
    side = max(height, width)
    numbers = (
        range(1, side + 1)
        if target == "tatham"
        else rng.choice(
            [
                [1],
                [2, 2, 1],
                [1, 2, 3],
                [0, 1, None],
                [None],
                range(side),
                [10, 12, 21],
                range(1296),
                [123, 321],
            ]
        )
    )
    grid = [[rng.choice(numbers) for _ in range(width)] for _ in range(height)]
    if rng.random() < 0.2:
        grid[0] = list(range(1, width + 1))
    fields = {}
    if WRITERS[target].holds_marks and rng.random() < 0.5:
        marked = rng.sample(oracle.places(grid), 3)
        fields = {"shaded": sorted(marked[:2]), "circled": marked[2:]}
    if target in ("text", "csv", "jsonl"):
        fields |= {"id": rng.choice([*NAMES, 0, -4]), "title": rng.choice(NAMES)}
    return deduce.Puzzle(grid=grid, **fields)


@pytest.mark.parametrize("target", WRITERS)
def test_what_is_written_reads_back_the_same(target):
    rng, writer = random.Random(target), WRITERS[target]
    for _ in range(150):
        puzzles = [any_puzzle(rng, target) for _ in range(rng.choice([1, 3]))]
        text = writer.separator.join(map(writer.write, puzzles))
        assert list(entries_of_text(text)) == puzzles, text
        if target in ("text", "csv"):
            assert list(grid_text.read(Lines([text], len(text)))) == puzzles, "it needed tidying"
        assert "\x1b" not in text
        if target == "csv":
            assert not any(
                cell[:1] in tuple("=+-@") for row in csv.reader(io.StringIO(text)) for cell in row
            )


@pytest.mark.parametrize("target", ["text", "csv", "jsonl"])
@pytest.mark.parametrize("text", ["#aB(c)/bca/cab", "1 a\nB 9", "a b c\nb c a\nc a b\na c b"])
def test_letters_stay_as_typed(target, text):
    puzzle = deduce.parse(text, layout="bare")
    assert deduce.parse(WRITERS[target].write(puzzle)) == puzzle


def test_convert_warns_of_lost_marks_and_refuses_lost_numbers(run):
    done = run("convert", "#1 2/2 1", "--to", "puzzlink")
    assert (done.returncode, done.stdout) == (0, "https://puzz.link/p?hitori/2/2/1221\n")
    assert "cannot hold marks" in done.stderr
    for text, target in (("1 2000/2 1", "puzzlink"), ("0 1/1 2", "tatham"), ("1 3/1 2", "tatham")):
        done = run("convert", text, "--to", target)
        assert (done.returncode, done.stdout) == (2, "") and "hold" in done.stderr


def test_a_result_links_to_its_puzzle():
    puzzle = deduce.parse("1 40/. 2")
    assert deduce.parse(deduce.check(puzzle).link) == puzzle
    assert deduce.check(deduce.parse("1 2000/2 1")).link is None


def test_names_reach_no_terminal_and_no_spreadsheet(run):
    line = '{"id": "=cmd()\\u001b[2J\\u009b", "grid": [[1, 1], [1, 2]]}\n'
    for form in ("text", "table", "csv", "json"):
        done = run("rate", "-", "--format", form, stdin=line + line.replace("1, 2", "1"))
        assert not {"\x1b", "\x9b"} & set(done.stdout + done.stderr)
        assert form != "csv" or (",=" not in done.stdout and ",'=cmd" in done.stdout)
