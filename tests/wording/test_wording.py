"""The words must agree with what the reader is shown."""

import re
from functools import partial

import networkx
import pytest

import deduce
from deduce.engine.board_setup import grid_of
from deduce.languages.language import ENGLISH
from deduce.render.tutorial import tutorial_of
from deduce.wording.plain_words import PlainWords
from techniques.catalogue import CATALOGUE
from techniques.core.squares import just
from tests.support import oracle, strategies

PACK = list(deduce.read(oracle.FIXTURES / "levels.jsonl"))
DEEP = [oracle.fixture(name) for name in ("what-if.txt", "nested.txt", "what-if-12x12.txt")]
SQUARE_NAME = re.compile(r"\br\d+c\d+")


@pytest.fixture(scope="module")
def panels():
    puzzles = [*PACK[::8], *DEEP, *strategies.EXAMPLES]
    walks = (deduce.explain(puzzle, route="short") for puzzle in puzzles)
    return [
        p
        for walk in walks
        for p in tutorial_of(walk, None, "ideas").panels
        if p.label and not p.opening
    ]


def test_beside_a_picture_no_square_is_listed(panels):
    assert not [panel.text for panel in panels if SQUARE_NAME.search(panel.text)]
    # A what-if's picture labels only the squares that it marks, so a few links name others.
    links = [frame.numbered_text for panel in panels for frame in panel.frames]
    assert sum(bool(SQUARE_NAME.search(text)) for text in links) < len(links) / 8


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


def test_every_number_that_is_named_with_a_square_is_the_number_there():
    """One phrase once gave two squares the number of the second."""
    phrase = re.compile(r"the (\d+)s? at ((?:r\d+c\d+(?:, | and (?=r))?)+)")
    named = 0
    for puzzle in [*DEEP, *deduce.generate(10, "expert", count=10)]:
        for step in deduce.explain(puzzle).steps:
            for number, squares in phrase.findall(step.text):
                places = re.findall(r"r(\d+)c(\d+)", squares)
                assert {puzzle.grid[int(r) - 1][int(c) - 1] for r, c in places} == {int(number)}
                named += len(places) > 1
    assert named > 2
    words = PlainWords(grid_of(deduce.parse("3 4/1 2")), ENGLISH)
    assert words.the(just(0) | just(1)) == "the 3 at r1c1 and the 4 at r1c2"


def test_three_equal_numbers_are_never_one_between_two():
    (step,) = deduce.hint(deduce.parse("6 6 6/1 2 3/2 3 1"), only=["sandwich"]).steps
    assert step.technique == "sandwich" and step.text.startswith("Row 1 has three 6s side by side")


def test_a_walkthrough_names_as_hardest_a_technique_that_it_uses():
    differing = 0
    for puzzle in list(deduce.read(oracle.FIXTURES / "levels.jsonl"))[::3]:
        walk, rating = deduce.explain(puzzle, route="short"), deduce.rate(puzzle)
        hardest = max((CATALOGUE.by_name[s.technique] for s in walk.steps), key=CATALOGUE.rank.get)
        assert f" is {hardest.title.lower()}, " in tutorial_of(walk, rating, "key").panels[0].text
        differing += hardest.name != rating.hardest
    assert differing > 2


def test_a_short_route_says_to_circle_only_what_it_circles():
    for puzzle in list(deduce.read(oracle.FIXTURES / "levels.jsonl"))[::10]:
        panels = tutorial_of(deduce.explain(puzzle, route="short"), None, "ideas").panels
        said = " ".join(panel.text + panel.lesson for panel in panels).lower()
        assert "circle every square" not in said and "circle the squares that share" not in said


def test_advice_on_where_to_look_is_in_the_nudge_and_not_in_the_step():
    fork = CATALOGUE.by_name["fork"]
    ask = partial(deduce.hint, deduce.parse(fork.example), only=["fork"])
    assert ask(depth="nudge").message.endswith(fork.family.look_for)
    assert ask().steps[0].family == "chains" and ask().steps[0].text.startswith("Suppose")
