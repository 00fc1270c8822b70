"""The words must agree with what the reader is shown."""

import re

import networkx
import pytest

import deduce
from deduce.render.tutorial import tutorial_of
from tests.support import oracle, strategies

PACK = list(deduce.read(oracle.FIXTURES / "levels.jsonl"))
DEEP = [oracle.fixture(name) for name in ("what-if.txt", "nested.txt", "what-if-12x12.txt")]
SQUARE_NAME = re.compile(r"\br\d+c\d+")


@pytest.fixture(scope="module")
def panels():
    puzzles = [*PACK[::8], *DEEP, *strategies.EXAMPLES]
    walks = (deduce.explain(puzzle, route="short") for puzzle in puzzles)
    return [p for walk in walks for p in tutorial_of(walk, None, "ideas").panels if p.label]


def test_beside_a_picture_no_square_is_listed(panels):
    assert not [panel.text for panel in panels if SQUARE_NAME.search(panel.text)]
    # A what-if's picture labels only the squares that it marks, so a few links name others.
    links = [frame.numbered_text for panel in panels for frame in panel.frames]
    assert sum(bool(SQUARE_NAME.search(text)) for text in links) < len(links) / 10


def test_each_letter_in_the_words_is_in_the_picture(panels):
    pointed = 0
    for panel in panels:
        letters = set(re.findall(r"(?<=[a-z,] )[A-Z]\b(?!')", panel.text)) - {"L"}
        pointed += len(letters)
        assert letters <= set(panel.scene.badges.values()), panel.text
    assert pointed > 100


def test_a_screen_reader_still_gets_the_squares(panels):
    nameless = {p.scene.caption for p in panels if not SQUARE_NAME.search(p.scene.caption)}
    assert nameless <= {"Circle every square that is beside a shaded one."}


def test_a_wall_cuts_off_what_is_unshaded_behind_it_at_that_step():
    puzzles = [deduce.parse("41253/33242/14415/52431/13524"), *oracle.random_puzzles(3, 300)]
    verdicts = [v for v in map(deduce.explain, puzzles) if v.broken and v.broken.cut_off]
    assert len(verdicts) > 5
    for verdict in verdicts:
        shaded = {square for step in verdict.steps for square in step.shade}
        size = verdict.puzzle.height, verdict.puzzle.width
        pieces = networkx.connected_components(oracle.ground_graph(*size, verdict.broken.squares))
        assert set(verdict.broken.cut_off) in [piece - shaded for piece in pieces]
