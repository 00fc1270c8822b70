"""Other programs' links and files, and our own page's links."""

import pytest

import deduce
from deduce.formats.reader import entries_of_text

GRID = ((1, None, 3), (12, 2, 1))
MARKED = deduce.Puzzle(grid=GRID, shaded=[(1, 1)], circled=[(1, 3)])
NUMBERS = "pzprv3\nhitori\n2\n3\n1 . 3 \n12 2 1 \n"
MARKS = "# . + \n. . . \n"
INFO = 'info:{\n "metadata": {\n  "comment": "} 12/21 puzz.link/p?hitori/2/2/1221"\n }\n}\n'
HISTORY = 'history:{\n "datas": [\n  [\n   "CA,1,1,0,1"\n  ]\n ]\n}\n'


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("sections", [[INFO], [HISTORY], [INFO, HISTORY]])
def test_the_sections_of_a_pzprv3_file_are_passed_over(sections, gap):
    end = "".join(gap + section for section in sections)
    assert deduce.parse(NUMBERS + MARKS + end) == MARKED
    assert deduce.parse(NUMBERS + end) == deduce.Puzzle(grid=GRID)
    assert list(entries_of_text((NUMBERS + MARKS + end) * 2 + "\n12/21")) == [
        MARKED,
        MARKED,
        deduce.parse("12/21"),
    ]


def test_zero_is_a_blank_in_a_pencilbox_file():
    assert deduce.parse("2\n3\n1 0 3 \n12 2 1 \n" + MARKS) == MARKED
    assert deduce.parse("2\n3\n1 0 3\n12 2 1\n").grid == GRID
    assert deduce.parse("2 3\n1 0 3\n12 2 1\n").grid[0] == (1, 0, 3)


def test_a_grid_that_may_count_from_zero_is_a_question():
    text = "3\n3\n1 0 2\n0 2 1\n2 1 1\n"
    with pytest.raises(deduce.PuzzleError, match="--layout headed"):
        deduce.parse(text)
    assert deduce.parse(text, layout="headed").grid[0] == (1, 0, 2)
    assert deduce.parse(text.replace("\n", " \n")).grid[0] == (1, None, 2)


@pytest.mark.parametrize(
    "query", ["problem=2/3/1_0_3_/12_2_1_//", "problem=2/3/1_._3/12_2_1", "pzpr=/3/2/1.3c21"]
)
def test_kanpen_links(query):
    assert deduce.parse(f"See http://www.kanpen.net/hitori.html?{query} today").grid == GRID
    with pytest.raises(deduce.PuzzleError, match="'sudoku' puzzle, not Hitori"):
        deduce.parse(f"http://www.kanpen.net/sudoku.html?{query}")


def test_a_kanpen_link_that_is_cut_short():
    with pytest.raises(deduce.PuzzleError, match="2 rows of 3"):
        deduce.parse("http://www.kanpen.net/hitori.html?problem=2/3/1_0_3_/12_2")


@pytest.mark.parametrize("position", ["%231,.,%283%29/12,2,1", "%231%2C.%2C(3)%2F12%2C2%2C1"])
@pytest.mark.parametrize("form", ["{}", "Look: {}.", "[mine]({})", "<{}>", "{}, or not?"])
def test_our_own_share_links(position, form):
    assert deduce.parse(form.format(f"http://localhost:8000/hitori/#p={position}")) == MARKED


def test_a_page_number_is_no_share_link():
    assert deduce.parse("https://example.org/book#p=12\n1 2\n2 1").grid == ((1, 2), (2, 1))
