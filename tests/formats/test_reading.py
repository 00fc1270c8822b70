import io
import json
import random
import tracemalloc
from itertools import islice

import pytest

import deduce
from deduce.formats.reader import entries_of_stream, entries_of_text
from deduce.render.terminal import Terminal, board_lines
from tests.support import oracle

ROWS = oracle.REFERENCE.split("/")
GRID = tuple(tuple(map(int, row)) for row in ROWS)
LINK = "https://puzz.link/p?hitori/5/5/" + "".join(ROWS)


def typed(between=" ", line="{}", end="\n", rows=ROWS):
    return end.join(line.format(between.join(row), n=n) for n, row in enumerate(rows, 1)) + end


PLAIN = typed()
SAME = [
    *(typed(between) for between in (" ", "\t", ",", ", ", ";", " | ", "", "   ", "\u00a0", "│")),
    *(typed(end=end) for end in ("\r\n", "\r", "\n\n", "/", " / ", "; ", ";\n", "/\n")),
    typed("", end=";"),
    typed("", end=" "),
    typed(end=" "),
    typed('","', '"{}"'),
    typed(".0,", "{}.0"),
    typed(",0;", "{},0"),
    typed(",", ",,{},,"),
    typed(",,"),
    typed(", ", "[{}],"),
    typed(", ", "({})"),
    typed(line="{}  // a note"),
    *(typed(line=label) for label in ("Row {n}: {}", "{n}: {}", "{n}) {}", "{n} | {}", "r{n} {}")),
    ",1,2,3,4,5\n" + typed(",", "{n},{}"),
    "  1 2 3 4 5\n" + typed(line="{n} {}"),
    "    1 2 3 4 5\n  +----------\n" + typed(line="{n} | {}"),
    ",A,B,C,D,E\n" + typed(",", "{n},{}"),
    "a b c d e\n" + PLAIN,
    "┌─────────┐\n" + typed("│", "│{}│") + "└─────────┘",
    "|---|---|\n" + typed(" | ", "| {} |"),
    "\n".join(board_lines(deduce.Puzzle(grid=GRID), Terminal(unicode=True))),
    *(
        f"{top}\n{body}"
        for top in (
            *(
                "5",
                "5 5",
                "5x5",
                "5 \u00d7 5",
                "5\n5",
                "5,5,,,",
                "1",
                "1\n5",
                "5x5\n",
                "#12",
                "[7]",
            ),
            *("Easy", "Level", "Hitori\nEasy", "Sunday 12 May 2024", "12/05/2024", "2024-05-12"),
            *("# 3 stars", "#puzzle", "% note", "パズル 1", "Easy/Hard", "sep=,", "Hitori 5 x 5"),
            *("Level1", "Size: 5", "https://example.org/hitori.htm"),
        )
        for body in (PLAIN, typed(""))
    ),
    PLAIN + "took 4 minutes",
    *(PLAIN + below for below in ("tough", "HARD!", "(tough)", "a b c d e", "2024")),
    *(
        f"{top}\n{PLAIN}"
        for top in ("1.", "Q1", "2024", "2024\n", "3.12.2024\n", "Puzzle 1/3", "Stars: 3/5")
    ),
    *(typed("", line) for line in ("{n} | {}", "{n} {}")),
    "".join(f"{letter} {' '.join(row)}\n" for letter, row in zip("ABCDE", ROWS, strict=True)),
    "1 2 3 4 5\n---------\n" + PLAIN,
    typed(rows=ROWS[:2]) + "-----\n" + typed(rows=ROWS[2:]),
    typed(".000000000000000000e+00 ", "{}.000000000000000000e+00"),
    typed(rows=ROWS[:2]) + "\n" + typed(rows=ROWS[2:]),
    typed(rows=ROWS[:2]) + "# the middle\n" + typed(rows=ROWS[2:]),
    "Puzzle 3: " + oracle.REFERENCE + ".",
    f'"{oracle.REFERENCE}"',
    "[" + typed(end="; ")[:-2] + "]",
    repr(GRID),
    "grid = " + json.dumps(GRID, indent=2) + ";",
    "[" + typed(line=" [{}]").strip() + "]",
    "array([" + typed(", ", "[{}],").rstrip(",\n") + "], dtype=int8)",
    "[" + typed(". ", "[{}.]") + "]",
    "int[][] g = {\n" + typed(", ", "  {{{}}},") + "};",
    repr({"board": GRID and list(map(list, GRID)), "note": None}),
    json.dumps({"grid": ROWS}),
    json.dumps({"values": [n for row in GRID for n in row], "format": "mine"}),
    json.dumps({"levels": [{"grid": [list(row) for row in ROWS]}]}, indent=1),
    deduce.check(deduce.Puzzle(grid=GRID)).model_dump_json(),
    *(form.format(LINK) for form in ("<{}>", '"{}"', "Try {}.", "[this]({})", "{}/", "{}&x=1")),
    LINK.replace("hitori/", "hitori_edit/v:/"),
    LINK.replace("https://puzz.link/p?", ""),
    "5x5dk:" + "".join(ROWS),
    "https://example.org/singles.html#5x5:" + "".join(ROWS),
    "pzprv3\nhitori\n5\n5\n" + PLAIN,
]


@pytest.mark.parametrize("text", SAME)
def test_reads_as_the_clean_grid(text):
    puzzle = deduce.parse(text)
    assert (puzzle.grid, puzzle.shaded, puzzle.circled) == (GRID, (), ())


@pytest.mark.parametrize(
    "text",
    [
        "#1 (2) 1\n2 . 1",
        "#1(2)1/2.1",
        '{"grid": [["#1", "(2)", 1], [2, null, 1.0]]}',
        '{"grid": [[1, 2, 1], [2, null, 1]], "shaded": [[1, 1]], "circled": [[1, 2]]}',
        '```json\n{"grid": ["121", "2.1"], "shaded": [["1", 1.0]], "circled": [[1, 2]]}\n```',
        "2\n3\n1 2 1\n2 . 1\n# + .\n. . .\n",
        "pzprv3.1\nhitori\n2\n3\n1 2 1\n2 . 1\n# + .\n. . .\n0 0\ninfo:{\n}\nhistory:{\n}\n",
        "https://puzz.link/p?type=editor&pzprv3/hitori/2/3/1%202%201%20/2%20.%201%20/%23%20%2B%20./.%20.%20./",
    ],
)
def test_marks_and_blanks(text):
    puzzle = deduce.parse(text)
    assert puzzle.grid == ((1, 2, 1), (2, None, 1))
    assert (puzzle.shaded, puzzle.circled) == (((1, 1),), ((1, 2),))


def test_a_save_file_keeps_only_the_moves_in_force():
    records = [
        ("SAVEFILE", "Simon Tatham"),
        ("GAME", "Singles"),
        ("CPARAMS", "3x2de"),
        ("DESC", "121231"),
    ]
    records += [
        ("STATEPOS", "5"),
        ("MOVE", "B1,1"),
        ("RESTART", "121231"),
        ("MOVE", "B2,0;C0,1;C1,0"),
    ]
    records += [("MOVE", "E1,0"), ("MOVE", "B0,0")]
    text = "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in records)
    puzzle = deduce.parse(text)
    assert (puzzle.shaded, puzzle.circled) == (((1, 3),), ((2, 1),))
    with pytest.raises(deduce.PuzzleError, match="cut short"):
        deduce.parse(text[:-2])


def test_letters():
    assert deduce.parse("aB/bc").grid == ((1, 2), (2, 3))
    assert deduce.parse("Easy\nabca\nbcad\ncdab\ndabc").height == 4
    assert deduce.parse("Abca\nbcad\ncdab\ndabc").height == 4
    assert deduce.parse("abca\n\nbcad\n\ncdab\n\ndabc").height == 4
    assert deduce.parse("1 a\nB 9").grid == ((1, 10), (11, 9))
    assert "an E between two A's" in deduce.explain(deduce.parse("AEA/BCD")).steps[0].text


def test_links_with_large_numbers():
    assert deduce.parse("https://puzz.link/p?hitori/2/2/z-10-zz./").grid == ((35, 36), (1295, None))
    assert deduce.parse("http://pzv.jp/p.html?hitori/2/2/-h-z12").grid == ((17, 35), (1, 2))


@pytest.mark.parametrize("typo", ["?", "-3", "3.5", "l", "four", "1O", "(3", "about 3"])
@pytest.mark.parametrize("row", [0, 2, 4])
@pytest.mark.parametrize("extra", [[], ["12345"]])
def test_a_mistyped_row_is_never_skipped(typo, row, extra):
    rows = [list(row) for row in ROWS + extra]
    rows[row][2] = typo
    for text in (typed(rows=rows), typed(",", rows=rows), typed(end="/", rows=rows)):
        (entry,) = entries_of_text(text)
        assert isinstance(entry, deduce.PuzzleError) and typo.split()[0] in str(entry)


REFUSED = [
    ("", "no puzzle"),
    ("just words here", "no puzzle"),
    ("1 2 3 4\n" + typed(rows=ROWS[1:]), "line 1: row 1 has 4"),
    ("3145\n" + typed("", rows=ROWS[1:]), "line 1: row 1 has 4"),
    ("31\n" + typed("", rows=ROWS[1:]), "line 1: row 1 has 2"),
    ("3?455\n" + typed("", rows=ROWS[1:]), "'?'"),
    ("# 3 1 4 5 5\n" + typed(rows=ROWS[1:]), "line 1"),
    ("3 1\n" + typed(rows=ROWS[1:]), "line 1"),
    ("3\n" + typed(rows=ROWS[1:]), "line 1"),
    ("5\n" + typed(rows=ROWS[1:]), "5 by 5"),
    ("6\n" + PLAIN, "neither the size"),
    ("1,,2\n,2,1\n1,2,", "empty cell"),
    ("1 2 3", "one row"),
    (PLAIN * 2, "several square grids"),
    (typed(rows=ROWS[:4]) + "? ? ? ? ?", "'?'"),
    ("1 2 3 4 5\n" + typed(rows=ROWS[:3]), "--layout headed"),
    ("".join(f"{5 - n} {' '.join(row)}\n" for n, row in enumerate(ROWS)), "--layout headed"),
    ("# 1 # 5 #\n" + typed(rows=ROWS[1:]), "as in #3"),
    (typed(rows=ROWS[:4]) + "# 2 4 3 5", "as in #3"),
    (PLAIN.replace("2 4 4", "# 4 #"), "as in #3"),
    ("3x2;123231", "';'"),
    ("1,2,2,,2,1,3\n2,3,1,,1,1,2\n3,1,1,,3,2,2", "empty column"),
    (typed(",").replace("2,1,3", "N/A,1,3"), "line 2: 'N/A'"),
    ("about " + typed(","), "line 1: 'about'"),
    ("1 2\n3 1000000", "999,999"),
    ("1 2\n3 " + "9" * 5000, "999,999"),
    ("[[1,2],[3," + "9" * 5000 + "]]", "too large"),
    ('{"grid": [[1, true], [1, 2]]}', "row 1, column 2"),
    ('{"grid": [[1, 2.5], [1, 2]]}', "row 1, column 2"),
    ('{"grid": [[1, 2], [1, 2]], "format": 2}', "only format 1"),
    ('{"grid": [[1, 2], [1, 2]]', "not valid JSON"),
    ("[" * 100_000, "nested"),
    ("[\n" * 100, "nested"),
    ("https://puzz.link/p?hitori/99999/99999/1", "2 to 100"),
    ("99999x99999:1", "2 to 100"),
    ("pzprv3\nhitori\n99999\n99999\n", "2 to 100"),
    (LINK[:-1], "24 squares"),
    (LINK[:-1] + "@", "unknown"),
    (LINK.replace("hitori", "slither"), "not Hitori"),
    ("5x5de#42", "specific game ID"),
    (("1 " * 101 + "\n") * 101, "100"),
    (("1 2 " * 1500 + "\n") * 50, "more than 100"),
    ("1 2\n" * 20_000, "more than 100"),
    ("a\0b", "binary"),
    ("x " * 200_000, "longer than"),
    (PLAIN + "\n" + PLAIN, "more than one"),
]


@pytest.mark.parametrize(("text", "words"), REFUSED, ids=lambda value: value[:24])
def test_refusals_name_the_cause(text, words):
    with pytest.raises(deduce.PuzzleError) as refusal:
        deduce.parse(text)
    assert words in str(refusal.value) and len(str(refusal.value)) < 250


def sizes(text, layout="auto"):
    return [
        (p.height, p.width) if isinstance(p, deduce.Puzzle) else "bad"
        for p in entries_of_text(text, layout)
    ]


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("2 2\n1 2\n2 1", {"bare": [(3, 2)], "headed": [(2, 2)]}),
        ("1 2 3 4 5\n" + PLAIN, {"bare": [(6, 5)], "headed": [(5, 5)]}),
        (typed(line="{n} {}"), {"bare": [(5, 6)], "headed": [(5, 5)]}),
        ("0 1 2 3 4 5\n" + typed(line="{n} {}"), {"bare": [(6, 6)], "headed": [(5, 5)]}),
        ("1234\n2341\n\n3412\n4123", {"bare": [(2, 4)] * 2, "joined": [(4, 4)]}),
        ("2134\n2341\n---\n3412\n4123\n1324", {"bare": [(2, 4), (3, 4)], "joined": [(5, 4)]}),
        ("233 412 541 123", {"bare": [(2, 2)], "lines": [(4, 3)]}),
        ("121221312\n312132311", {"bare": [(2, 9)], "lines": [(3, 3)] * 2}),
    ],
)
def test_an_ambiguous_grid_names_the_option_that_settles_it(text, readings):
    for layout, expected in readings.items():
        with pytest.raises(deduce.PuzzleError, match=f"--layout {layout}"):
            deduce.parse(text)
        assert sizes(text, layout) == expected


@pytest.mark.parametrize(
    "form",
    [
        PLAIN + "\n",
        "Puzzle {n}\n" + PLAIN,
        PLAIN + "-----\n",
        "// Puzzle {n}\n" + PLAIN,
        "+--+\n" + typed("|", "|{}|\n+--+"),
        "1{n}\n" + PLAIN,
        "100{n}\n\n" + PLAIN + "\n",
        " ".join(ROWS) + "\n",
        "Easy\n" + typed(""),
        "{n}\n" + PLAIN,
        "5\n" + PLAIN,
        "5 5\n" + PLAIN,
        "5x5\n" + typed(""),
        oracle.REFERENCE + "\n",
        "".join(ROWS) + "\n",
        LINK + "\n",
        json.dumps(GRID) + "\n",
        "pzprv3\nhitori\n5\n5\n" + PLAIN + ". . . . .\n" * 5,
    ],
)
def test_collections(form):
    text = "".join(form.format(n=n) for n in (1, 2, 3))
    assert sizes(text) == [(5, 5)] * 3
    if not form.startswith(("{n}", "1{n}", "100{n}")):
        assert sizes("3\n" + text) == sizes("3\n\n" + text) == [(5, 5)] * 3


def test_shapes_that_could_be_taken_for_others():
    assert sizes("2\n" + ("5 5\n" + PLAIN) * 2) == [(5, 5)] * 2
    assert sizes("1 2 2\n\n2 3 1\n\n3 1 1\n\n2 2 3\n\n1 3 2") == [(5, 3)]
    assert sizes(typed(rows=ROWS[:3]) + "tough") == [(3, 5)]
    assert sizes("Abca\nBcdd\nCabd\nDbac") == [(4, 4)]
    assert sizes("First: " + "1 2 3 4 5 6 7 8 9\n" * 9) == [(9, 9)]


def test_a_bad_puzzle_is_reported_in_its_place(tmp_path):
    good = json.dumps({"id": 7, "grid": GRID})
    assert sizes(f'{good[:30]}\n{good}\nnonsense\n{{"id": "x"}}\n{good}') == [
        "bad",
        (5, 5),
        "bad",
        "bad",
        (5, 5),
    ]
    assert sizes(f"[{good}, 4, {good}]") == [(5, 5), "bad", (5, 5)]
    (tmp_path / "p").write_text(f"{PLAIN}\n{PLAIN.replace('3 2', '3')}\n{PLAIN}")
    errors = []
    assert len(list(deduce.read(tmp_path / "p", on_error=errors.append))) == 2
    assert "line 9" in str(errors[0])
    with pytest.raises(deduce.PuzzleError, match="No such file"):
        next(deduce.read(tmp_path / "missing"))


@pytest.mark.parametrize("item", [PLAIN + "\n", json.dumps({"grid": GRID}) + "\n", LINK + "\n"])
def test_collections_stream_in_constant_memory(item, tmp_path):
    (tmp_path / "many").write_text(item * 1500)
    puzzles = deduce.read(tmp_path / "many")
    next(puzzles)
    tracemalloc.start()
    count = sum(1 for _ in puzzles)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 1499 and peak < 300_000


def test_arbitrary_bytes_give_puzzles_or_our_own_error():
    rng, kinds = random.Random(1), set()
    for _ in range(1500):
        data = bytearray(
            rng.choice(SAME).encode() + rng.choice([b"", b"\n" + rng.choice(SAME).encode()])
        )
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.randint(0, 4)] = rng.choice(
                [rng.randbytes(rng.randint(0, 3)), bytes([rng.choice(b'0123\n ,/#([{".x')])]
            )
        stream = io.BufferedReader(io.BytesIO(data))
        kinds |= {
            isinstance(entry, deduce.PuzzleError) or type(entry)
            for entry in islice(entries_of_stream(stream), 20)
        }
    assert kinds == {True, deduce.Puzzle}


def test_a_workbook(tmp_path):
    openpyxl = pytest.importorskip("openpyxl")
    book = openpyxl.Workbook()
    sheet = book.active
    sheet["A1"] = "Easy level 1"
    for r, c in oracle.places(GRID):
        sheet.cell(r + 2, c + 1, float(GRID[r - 1][c - 1]))
    sheet["C5"].fill = openpyxl.styles.PatternFill("solid", fgColor="808080")
    sheet["B3"].fill = openpyxl.styles.PatternFill("solid", fgColor="FFFFFF")
    book.create_sheet("Broken").append([1, 2, 3])
    book.save(path := tmp_path / "book.xlsx")
    errors = []
    (puzzle,) = deduce.read(path, on_error=errors.append)
    assert (puzzle.title, puzzle.grid, puzzle.shaded) == ("Easy level 1", GRID, ())
    assert "sheet 'Broken'" in str(errors[0])
    assert next(deduce.read(path, filled_as_shaded=True)).shaded == ((3, 2),)
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(deduce.PuzzleError, match="damaged"):
        next(deduce.read(path))
