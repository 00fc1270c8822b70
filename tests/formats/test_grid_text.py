"""The strict reader takes our own forms, and stops before anything that needs a guess."""

import pytest

import deduce
from deduce.formats import grid_text
from deduce.formats.lines import Lines

MARKED = deduce.Puzzle(grid=[[1, 1, 2], [2, None, 1]], shaded=[(1, 1)], circled=[(1, 2)])
SQUARE = "1 1 2\n2 3 1\n3 2 3\n"


def read(text):
    """The puzzles, and the text that is left."""
    lines = Lines([text], 1000)
    return list(grid_text.read(lines)), "\n".join(lines).strip()


@pytest.mark.parametrize(
    "text",
    [
        "#1 (1)   2\n 2   .   1\n",
        "#1,(1),2\r\n2,.,1",
        "#1\t(1)\t2\n2\t.\t1\n\n",
        "#1,(1),2/2,.,1",
        "#1(1)2/2.1",
        "   c1 c2 c3\nr1 #1 (1) 2\nr2 2 . 1\n",
        ",c1,c2,c3\nr1,#1,(1),2\nr2,2,.,1\n",
    ],
)
def test_each_form_with_and_without_names(text):
    assert read(text) == ([MARKED], "")
    named = MARKED.model_copy(update={"id": 7, "title": "Small, but hard"})
    assert read(f'# id: 7\n"# title: Small, but hard"\n{text}') == ([named], "")


@pytest.mark.parametrize(
    "refused",
    [
        "Monday\n2 1\n1 1",
        "2 1 3\n1 1",
        "2 1\n1 1\nthanks",
        "2,,1\n1,,1",
        "2 2\n1 1\n1 2",
        "1 2 3\n2 1 2\n2 3 1\n3 2 3",
        "2 1 3\n2 3 1\n\n3 2 3",
        "1 0 0\n0 0 0\n0 0 1",
        "2 1 3\n2 3 3\n3 2 1\n0 0 0\n0 0 1\n0 0 0",
        "2 X 3 4\n2 3 1 4\n3 4 4 1\n4 2 3 2",
        "   c1 c2\nr1 1 1\nr3 1 2",
        f"# title: {'x' * 201}\n2 1\n1 1",
    ],
    ids=lambda text: text[:20],
)
def test_it_stops_before_a_block_in_doubt_and_takes_none_of_it(refused):
    rest = f"{refused}\n\n{SQUARE}"
    assert read(f"{SQUARE}\n{rest}") == ([deduce.parse(SQUARE)], rest.strip())
