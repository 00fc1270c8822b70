"""A grid among other things is read rightly or refused once, and never misread in silence."""

import json

import pytest

import deduce
from deduce.formats.reader import entries_of_text
from deduce.formats.writers import WRITERS
from tests.formats.test_reading import GRID, LINK, PLAIN, ROWS, typed
from tests.support import oracle

PUZZLE = deduce.Puzzle(grid=GRID)
(SHADED,) = oracle.solutions(GRID)
SQUARES = sorted(SHADED)
COMPACT = typed("")
LETTERS = COMPACT.translate(str.maketrans("12345", "abcde"))


def marked(shaded, other="{}", between=" ", squares=SHADED):
    """The grid with one form for these squares and another for the rest."""
    rows = [
        [(shaded if (r, c) in squares else other).format(number) for c, number in enumerate(row, 1)]
        for r, row in enumerate(GRID, 1)
    ]
    return typed(between, rows=rows)


def readings(text, layout="auto"):
    return [
        str(entry) if isinstance(entry, Exception) else (entry.grid, entry.shaded, entry.circled)
        for entry in entries_of_text(text, layout)
    ]


def short(value):
    return ascii(value)[1:40]


CLEAN = [(GRID, (), ())]
WORDS = [
    *(
        "hitori\nnormal",
        "Hitori\nSchwer",
        "HITORI\nFACILE",
        "raetsel\nmittel\nleicht",
        "easy\nhard",
    ),
    *("hola\namigo", "moeilijk\npuzzel\n", "hitori\n\nmedium\n", "nivel\nmedio", "gioco\nmedio\n"),
    *("hi", "ok", "yo\nhi", "A", "hello", "bad", "level3\nhitori", "hej\nhej", "Hi all,\n\nhelp"),
    *(
        "ひとりにしてくれ\n初級",
        "\u0437\u0430\u0434\u0430\u0447\u0430\n\u0434\u043d\u044f",
        "łatwe\nhitori",
        "n = 5",
        "hitori\nmedium\n5 5",
    ),
    *("hitori\nmedium\n5x5", "daily\npuzzle\nno7", "pls\nthx", "easy.\nhard.", "Number: 12345"),
    *("author\nnikoli\n\nsource\nweekly\n", "one\ntwo\nsix", "level\nseven", "I\nam\nstuck"),
]


@pytest.mark.parametrize("grid", [PLAIN, COMPACT, LETTERS], ids=["spaced", "compact", "letters"])
@pytest.mark.parametrize("words", WORDS, ids=short)
def test_words_above_a_grid_are_no_puzzle(words, grid):
    assert readings(f"{words}\n{grid}") == CLEAN


@pytest.mark.parametrize("grid", [PLAIN, COMPACT, LETTERS], ids=["spaced", "compact", "letters"])
@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("words", ["ty", "thanks\ncheers", "merci", "danke\ngruss", "bye\nTom"])
def test_words_below_a_grid_are_no_puzzle(words, gap, grid):
    assert readings(grid + gap + words) == CLEAN


ANSWERS = [
    *(
        marked(shaded, other, between)
        for shaded, other in (
            "10",
            "01",
            "XO",
            "x.",
            "#.",
            "BW",
            "x-",
            "■□",
            "⬛⬜",
            "*.",
            "21",
            "#o",
        )
        for between in (" ", "", ",")
    ),
    *(marked(sign, between=between) for sign in "X#*0.■-_B" for between in (" ", "")),
    *(marked(form) for form in ("[{}]", "{}*", "-{}", "-1", "x{}", "~~{}~~", "{}#")),
    marked("True", "False"),
    marked("black", "white", ","),
    "5 5\n" + marked("x", "-"),
    "5x5\n" + marked("1", "0", ""),
    marked("1", "0", "").replace("\n", ""),
    marked("1", "0", "").replace("\n", "/").rstrip("/"),
    marked("1", "0").replace("\n", "\n\n"),
    "+---+\n" + typed(" | ", "| {} |\n+---+", rows=marked("X", between="").split()),
    *(
        between.join(form.format(r, c) for r, c in SQUARES)
        for form in ("{} {}", "{},{}", "({}, {})", "r{}c{}")
        for between in ("\n", " ", "; ")
    ),
    "\n".join(f"{c - 1} {r - 1}" for r, c in SQUARES),
    f"{len(SQUARES)}\n" + "\n".join(f"{r} {c}" for r, c in SQUARES),
    "row,col\n" + "\n".join(f"{r},{c}" for r, c in SQUARES),
    json.dumps(SQUARES),
    json.dumps([list(map(int, row)) for row in marked("1", "0", "").split()]),
    "shades = " + json.dumps(SQUARES),
    "mask = " + json.dumps([list(map(int, row)) for row in marked("1", "0", "").split()]),
]


@pytest.mark.parametrize("heading", ["\n", "\nSolution:\n", "Lösung\n", "\nmine\n\n", "-----\n"])
@pytest.mark.parametrize("answer", ANSWERS, ids=short)
def test_an_answer_below_a_puzzle_is_no_second_puzzle(answer, heading):
    assert readings(PLAIN + heading + answer) == CLEAN


@pytest.mark.parametrize("answer", [marked("1", "0"), marked("X"), marked("0")], ids=short)
def test_answers_in_a_collection(answer):
    other = typed(rows=ROWS[::-1])
    both = [*CLEAN, (GRID[::-1], (), ())]
    assert readings(f"{PLAIN}\nAnswer\n{answer}\n{other}") == both
    assert readings(f"{PLAIN}\n{other}\nSolutions\n\n{answer}") == both
    assert readings(f"{LINK}\n{answer}") == CLEAN
    assert readings(PLAIN + answer) == CLEAN
    assert list(entries_of_text(f"{PLAIN}\nAnswer\n{answer}\n{other}"))[1].title is None


def test_a_copy_with_our_own_marks_is_an_answer_only_if_it_says_so():
    solved = marked("#{}")
    assert readings(f"{PLAIN}\n{solved}") == [*CLEAN, (GRID, tuple(SQUARES), ())]
    assert readings(f"{PLAIN}\nSolution\n{solved}") == CLEAN
    assert readings(f"Solution\n{solved}") == [(GRID, tuple(SQUARES), ())]


@pytest.mark.parametrize("title", ["No solution", "Black Friday", "Unsolved", "Answer this one"])
def test_a_title_may_speak_of_answers(title):
    assert readings(f"{PLAIN}\n{title}\n{typed(rows=ROWS[::-1])}") == [*CLEAN, (GRID[::-1], (), ())]


@pytest.mark.parametrize("target", ["text", "csv"])
def test_what_we_write_is_never_taken_for_an_answer(target):
    others = [deduce.parse(text, layout="bare") for text in (marked("1", "0"), marked("0"))]
    others += [deduce.parse(marked(sign), layout="bare") for sign in (".", "X", "#{}")]
    others += [deduce.Puzzle(grid=SQUARES), deduce.Puzzle(grid=[[1, 2, 3]] * 25)]
    for other in others:
        text = "\n".join(map(WRITERS[target].write, (PUZZLE, other)))
        assert list(entries_of_text(text)) == [PUZZLE, other]


PASTES = [
    *(typed(line=prefix + "{}") for prefix in ("> ", ">> ", "> > ", ">", "Ann: ", "<ann> ")),
    *(
        typed(between, prefix + "{}")
        for between in (" ", "")
        for prefix in (
            *("[09:0{n}] Ann: ", "(9:0{n}:10 PM) Ann Lee: ", "09:0{n} <ann> ", "Zeile {n}: "),
            *("12/05/2024, 09:0{n} - Ann: ", "[12.05.24, 09:0{n}:33] Ann: "),
        )
    ),
    "Ann wrote:\n>\n" + typed(line="> {}") + "\nTry the corner.",
    "Ann: " + COMPACT + "Bob: no idea",
    f"[quote=Ann][code]{PLAIN.strip()}[/code][/quote]",
    f"```{PLAIN.strip()}```",
    f"> {LINK}",
    f"can anyone do {oracle.REFERENCE} for me?",
    f"Kann jemand {' '.join(ROWS)} lösen",
    f"the rows are {', '.join(ROWS)}, I think",
    f"it goes {typed(end=' / ')[:-3]} and I am stuck",
    f"today's is {''.join(ROWS)}!",
    " // ".join(" ".join(row) for row in ROWS),
    *(typed(between) for between in ("-", " - ", "、", "\uff0c")),
    typed("\ufe0f\u20e3", "{}\ufe0f\u20e3"),
    *(
        between.join(name.format(n) for n in range(1, 6)) + "\n" + typed(between)
        for name in ("Col {}", "Spalte {}", "V{}", "col_{}", "列{}")
        for between in (",", "\t", "  ")
    ),
    ",Col 1,Col 2,Col 3,Col 4,Col 5\n" + typed(",", "Row {n},{}"),
    "No.,Column A,Column B,Column C,Column D,Column E\n" + typed(",", "{n},{}"),
    "| | **A** | **B** | **C** | **D** | **E** |\n" + typed(" | ", "| **{n}** | {} |"),
    typed(",").replace("\n", ",,page 12\n", 1),
    typed(",").replace("\n", ",tricky\n", 2),
    typed("\t").replace("4\t1\n", "4\t1\t\tsee 3 4\n"),
    ",A,B,C,D,E,,\n" + typed(",", "{n},{},,").replace(",,\n", ",,from a book\n", 1),
    "Monday" + typed(",", ",{}"),
    PLAIN.replace("\n", "   <- stuck here\n", 1),
    "5 5\n" + PLAIN.replace("\n", " (top row)\n", 1),
    PLAIN.replace("\n", "  <-- 2 twins here\n", 1),
    PLAIN.rstrip() + " any ideas?",
    "grid:\n" + typed(", ", "  - [{}]"),
    json.dumps({"puzzle": GRID, "solution": SQUARES}),
    f"import numpy as np\n\ngrid = np.array({json.dumps(GRID)})\nprint(grid)",
    f"<html><body><pre>\n{PLAIN}</pre></body></html>",
    f'<p><a href="{LINK}">Play</a></p>',
]


@pytest.mark.parametrize("text", PASTES, ids=short)
def test_ordinary_typing_is_read(text):
    assert readings(text) == CLEAN


@pytest.mark.parametrize("between", [" ", "", ","])
def test_circled_digits_keep_their_circles(between):
    text = marked("({})", between=between)
    for number in range(1, 6):
        text = text.replace(f"({number})", chr(0x245F + number))
    assert readings(text) == [(GRID, (), tuple(SQUARES))]


@pytest.mark.parametrize("circled", [SQUARES, [(5, 5)], [(1, c) for c in range(1, 6)]], ids=short)
@pytest.mark.parametrize("trim", [str, str.rstrip])
def test_text_copied_from_singles_keeps_its_circles(circled, trim):
    under = marked("~", " ", squares=circled).splitlines()
    lines = [trim(line) for pair in zip(PLAIN.splitlines(), under, strict=True) for line in pair]
    assert readings("\n".join(lines)) == [(GRID, (), tuple(circled))]


def test_a_line_of_tildes_may_only_be_ruled():
    assert readings(f"~ ~ ~ ~ ~\n{PLAIN}~ ~ ~ ~ ~\n") == CLEAN


MARKS = ["{}*", "*{}", "[{}]", "<{}>", "{}'", "{}!", "**{}**", "_{}_", "{}x", "{}\u0336", "{}²"]
MARKS += ["X", "x", "B", "O", "@", "■", "XX", "<s>{}</s>", "-{}", "{{{}}}"]


@pytest.mark.parametrize("squares", [SQUARES, [(1, 1)], [(5, 5)], [(3, 2), (5, 1)]], ids=short)
@pytest.mark.parametrize("between", [" ", ",", ""])
@pytest.mark.parametrize("mark", MARKS, ids=short)
def test_an_unknown_mark_gets_one_refusal(mark, between, squares):
    (message,) = readings(marked(mark, between=between, squares=squares))
    assert isinstance(message, str) and (not between or "#3" in message)


def test_brackets_in_every_compact_row_are_told_about_our_marks():
    (message,) = readings(marked("[{}]", between="", squares=[(n, n) for n in range(1, 6)]))
    assert "#3" in message and "(3)" in message


def test_a_collection_of_odd_arrays_holds_no_answers():
    assert len(readings("[[1, 1], [1, 2]]\n[[1, 0], [0, 0]]")) == 2


LONG_FORM = "".join(f"{r} {c} {GRID[r - 1][c - 1]}\n" for r, c in oracle.places(GRID))
BESIDE = "".join(
    f"{left}    {right}\n"
    for left, right in zip(PLAIN.splitlines(), marked("1", "0").splitlines(), strict=True)
)
IMPLAUSIBLE = [
    (LONG_FORM, "list of row, column and number"),
    ("".join(ROWS) + "\n" + marked("1", "0", "").replace("\n", ""), "2 by 25"),
    ("".join(f"{n} {n % 7}\n" for n in range(30, 2, -1)), "28 by 2"),
    (BESIDE, "5 by 10"),
    (marked("1", "0"), "looks like an answer"),
    (marked("X", "O", ""), "looks like an answer"),
    ("easy\ngrid\nfrom\nbook", "look like words"),
    ("2024\n1234\n2341\n3412\n4123", "first row"),
    (PLAIN + "18 14 16 18 15", "last row"),
    (typed(line="{} 18"), "last column"),
    (typed(line="{} 18") + "18 14 16 18 15 81", "last row and column"),
    (PLAIN + "\n12 5 20 24", "stray line"),
    (PLAIN + "\nSolution:\n1 3 5\n2 4 6\n3 1 2", "no answer to the puzzle above"),
]


@pytest.mark.parametrize(("text", "words"), IMPLAUSIBLE, ids=short)
def test_an_implausible_reading_is_a_question_that_a_layout_settles(text, words):
    (error,) = (entry for entry in entries_of_text(text) if isinstance(entry, Exception))
    assert words in str(error) and "--layout bare" in str(error) and error.needs_layout
    assert all(isinstance(entry, deduce.Puzzle) for entry in entries_of_text(text, "bare"))


HTML_ROWS = typed("</td>\n<td>", "<tr>\n<td>{}</td>\n</tr>")
FOREIGN = [
    (f"<table>\n{HTML_ROWS * 30}</table>", "HTML"),
    ("<!DOCTYPE html>\n" + HTML_ROWS.replace("\n", ""), "HTML"),
    ("<html>\n" + typed(line="{}<br>"), "HTML"),
    ('<?xml version="1.0"?>\n' + typed(line="<row>{}</row>"), "XML"),
    ('<puzzle type="hitori">\n<n>\n12\n34\n</n>\n</puzzle>', "XML"),
    ("\\begin{tabular}{ccccc}\n" + typed(" & ", "{} \\\\"), "LaTeX"),
    ("{\\rtf1\\ansi\n" + typed(line="{}\\par"), "RTF"),
    ("%PDF-1.4\n1 0 obj\n0 0 612 792\n", "a PDF"),
    ("import sys\n\nSTEPS = [[0, 1], [1, 0]]\n\ndef solve(grid):\n    pass\n", "source code"),
    ("#include <stdio.h>\nint main() {\n" + typed(", ", "  row({});") + "}", "source code"),
    ("g <- matrix(c(" + typed(",", "{},").rstrip(",\n") + "), nrow=5)", "source code"),
    ("".join(f"cell({r},{c},1).\n" for r, c in oracle.places(GRID)), "source code"),
    ("https://example.org/penpa-edit/#m=solve&p=7VRNb9s4EL/3/12+34", "Penpa+"),
    ("https://example.org/puzzles/js/towers.html#4:2/3/1/2/2/1/3/2", "Towers"),
    ("https://example.org/puzzles/js/fifteen.html#2x2:1221", "Fifteen"),
    ("Net:2x2:1221", "Net"),
    ("3x3:1c29d4a86", "another game"),
    (json.dumps([{"row": r, "column": c} for r, c in oracle.places(GRID)]), "25 objects"),
    ("1 ? 3\n\n" * 500, "Nothing after that"),
]


@pytest.mark.parametrize(("text", "name"), FOREIGN, ids=short)
def test_what_we_cannot_read_gets_one_refusal_that_names_it(text, name):
    (message,) = readings(text)
    assert name in message and len(message) < 300


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("1 1\n1 2", (2, 2)),
        ("ab\nba", (2, 2)),
        ("1 0\n0 1", (2, 2)),
        ("xyz\nyzx\nzxx", (3, 3)),
        ("wxyz\n\nxyzw\n\nyzwx\n\nzwxx", (4, 4)),
        ("stop\npots\ntops\nspot", (4, 4)),
        ("abcd\nbadc", (2, 4)),
        ("1 1 2 2 3 3\n3 1 2 1 3 2", (2, 6)),
        ("2 1 4 3 6 5 8 7 10 9\n" * 3, (3, 10)),
        ("2x25\n" + "1 2 3 4 5 " * 5 + "\n" + "2 3 4 5 1 " * 5, (2, 25)),
        (COMPACT.replace("5", "0"), (5, 5)),
        (marked("."), (5, 5)),
        ("1 1 1 1 1\n" * 5, (5, 5)),
        (
            "".join(("2a3b4c56789" + "1")[n:] + "2a3b4c567891"[:n] + "\n" for n in range(12)),
            (12, 12),
        ),
    ],
    ids=short,
)
def test_odd_puzzles_are_still_read(text, shape):
    puzzle = deduce.parse(text)
    assert (puzzle.height, puzzle.width) == shape


@pytest.mark.parametrize("row", [0, 2, 4])
def test_a_typo_in_a_row_of_letters_is_not_taken_for_a_word(row):
    rows = LETTERS.split()
    rows[row] = "abz"
    (message,) = readings("\n".join(rows))
    assert "3 squares" in message


@pytest.mark.parametrize(
    "piece",
    [
        "> ",
        "1-",
        "1 ",
        "a: ",
        "[code",
        "#p=",
        "(1)",
        "penpa",
        "1 // ",
        "~ ",
        ",,a",
        "'",
        "①",
        "net:",
    ],
)
@pytest.mark.parametrize(("repeats", "lines"), [(50_000, 1), (200, 120)])
def test_long_junk_below_a_puzzle_does_not_cost_the_puzzle(piece, repeats, lines):
    text = f"{PLAIN}\nAnswers\n" + f"{piece * repeats}word?\n" * lines
    assert readings(text)[:1] == CLEAN
