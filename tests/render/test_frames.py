"""Each beat has a picture of its one case, and its words agree with that picture."""

import copy
import pickle
import re
from itertools import combinations

import networkx
import pypdf
import pytest

import deduce
from deduce.languages.language import ENGLISH
from deduce.render import scenes
from deduce.render.draw_board import CELL, MARGIN, draw
from deduce.render.illustrations import illustrations_of
from deduce.render.panels import panels_of
from deduce.render.print_figures import SMALLEST_CELL_WITH_TAGS, diagram
from deduce.render.shapes import GREY, STYLES, TAG_STYLES, Box, Strokes, Text
from deduce.render.tutorial import tutorial_of
from techniques.catalogue import CATALOGUE
from techniques.family_lessons import FAMILY_LESSONS
from tests.support import oracle, strategies
from tests.support.engine import steps_by
from tests.support.large_puzzles import large_puzzles

SQUARE_NAME = re.compile(r"\br(\d+)c(\d+)")
CLOSES_A_WALL = re.compile("complete a|cut.* off|cuts the")
FIXTURES = ("what-if.txt", "nested.txt", "what-if-12x12.txt", "see-saw.txt")
TWO_WALLS = """1 6 (2) 6 (4) 6/(3) 6 6 5 1 2/2 2 6 4 1 3/2 (4) 1 3 2 5/(4) #1 (3) 5 (6) 1/\
5 (1) 5 2 2 4"""


@pytest.fixture(scope="module")
def panels():
    puzzles = [*list(deduce.read(oracle.FIXTURES / "levels.jsonl"))[::12], *strategies.EXAMPLES]
    puzzles += map(oracle.fixture, FIXTURES)
    walks = [deduce.explain(puzzle, route="short") for puzzle in puzzles]
    walks.append(deduce.explain(oracle.fixture("nested.txt"), only=["what-if", "what-if-nested"]))
    found = [p for walk in walks for p in tutorial_of(walk, None, "ideas").panels[1:-1]]
    for technique in CATALOGUE:
        position = deduce.parse(technique.example)
        found += panels_of(scenes.position(position, ENGLISH), steps_by(technique, position)[0], "")
    return found


@pytest.fixture(scope="module")
def frames(panels):
    return [frame for panel in panels for frame in panel.frames]


@pytest.fixture(scope="module")
def illustrations(panels):
    return [shown for panel in panels for shown in illustrations_of(panel.frames)]


def named_in(text):
    return {(int(row), int(column)) for row, column in SQUARE_NAME.findall(text)}


def test_a_conclusion_is_drawn_only_at_the_last_beat(panels):
    ideas = [panel for panel in panels if panel.kind == "idea"]
    assert sum(len(panel.frames) > 3 for panel in ideas) > 20
    for panel in ideas:
        *proof, last = (frame.scene for frame in panel.frames)
        assert last.framed and set(last.framed) <= last.marks.keys() and not last.pencilled
        assert not any(place in scene.marks for scene in proof for place in last.framed)


def test_no_picture_has_pencil_over_a_mark(frames, illustrations):
    for scene in [each.scene for each in frames + illustrations]:
        assert not scene.pencilled.keys() & scene.marks.keys(), scene.caption


def test_a_beat_that_closes_a_wall_hatches_just_what_it_cuts_off(frames):
    checked = 0
    for scene in (frame.scene for frame in frames if "Nothing repeats" not in frame.text):
        assert bool(scene.cut_off) == bool(CLOSES_A_WALL.search(scene.caption)), scene.caption
        if scene.cut_off and not scene.bridges:
            shades = {place for place, mark in {**scene.marks, **scene.pencilled}.items() if mark}
            assert set(scene.wall) <= shades, "the wall belongs to the case that is drawn"
            ground = oracle.ground_graph(scene.puzzle.height, scene.puzzle.width, scene.wall)
            pieces = sorted(networkx.connected_components(ground), key=len)
            assert len(pieces) == 2
            assert set(scene.cut_off) in [p - shades for p in pieces if len(p) == len(pieces[0])]
            checked += 1
    assert checked > 50


def test_two_cases_get_two_boards_though_the_text_has_one_beat_for_both():
    (step,) = deduce.hint(position := deduce.parse(TWO_WALLS)).steps
    assert sum("Either way" in beat.text for beat in step.beats) == 1
    (panel,) = panels_of(scenes.position(position, ENGLISH), step, "")
    left, right = (case.scene for case in illustrations_of(panel.frames))
    assert left.pencilled == {(4, 1): True, (6, 1): True}
    assert right.pencilled == {(4, 1): True, (6, 3): True}
    assert left.cut_off == ((5, 1),) and right.cut_off == ((5, 1), (6, 1), (6, 2))


def test_words_point_only_at_what_is_drawn(frames, illustrations):
    pictured = [(frame.scene, frame.text) for frame in frames]
    pictured += [(scene, " ".join(words)) for scene, words in illustrations]
    pointers = 0
    for scene, text in pictured:
        groups = {"framed": scene.framed, "highlighted": scene.evidence, "hatched": scene.cut_off}
        for how, number in re.findall(r"(framed|highlighted|hatched) (\d+)", text):
            assert number in [scene.puzzle.label(*place) for place in groups[how]], text
            pointers += 1
        assert named_in(text) <= set(scene.subject_and_wall), text
    assert pointers > 1000
    assert sum(bool(named_in(frame.text)) for frame in frames) < len(frames) / 20


def test_a_screen_reader_gets_the_same_beats_with_no_pointing(frames):
    assert not [f.spoken for f in frames if re.search("framed|highlighted|hatched", f.spoken)]
    assert sum(bool(named_in(frame.spoken)) for frame in frames) > 0.7 * len(frames)


def test_letters_are_notes_and_nothing_else(frames):
    badges = {badge for frame in frames for badge in frame.scene.badges.values()}
    assert any("." in badge for badge in badges) and all(
        re.fullmatch(r"[\d.]+", badge) for badge in badges
    )
    spoken_of = 0
    for frame in frames:
        labels = set(re.findall(r"\b(?:[Nn]ote|[Bb]ridge|[Ss]ee-saw) ([A-Z])\b", frame.text))
        assert labels <= {note.label for note in frame.scene.open_notes}, frame.text
        spoken_of += len(labels)
    assert spoken_of > 10


def test_a_note_stays_on_the_board_until_it_is_settled():
    walk = deduce.explain(deduce.parse(FAMILY_LESSONS["see-saws"].example))
    panels = tutorial_of(walk, None, "full").panels
    start = next(index for index, panel in enumerate(panels) if panel.anchor == "note-A")
    later = [frame.scene for panel in panels[start + 1 : -1] for frame in panel.frames]
    (note,) = panels[start].frames[-1].scene.notes
    for scene in later:
        shades = {place for place, mark in scene.marks.items() if mark}
        is_settled = any(set(way.shade) <= shades for way in note.ways)
        assert (note in scene.open_notes) == (not is_settled or bool(scene.notes_in_use))
    assert any(note in s.open_notes and not s.notes_in_use for s in later)
    assert note not in later[-1].open_notes


def digits_under(shapes):
    """The numbers that a later tag, shade or line would overlap."""
    numbers, covered = {}, set()
    for shape in shapes:
        if isinstance(shape, Text) and shape.style in ("number", "on-shade"):
            numbers[shape.x, shape.y] = 0.278 * len(shape.text) * shape.size, 0.36 * shape.size
            covered.discard((shape.x, shape.y))
            continue
        if isinstance(shape, Box) and STYLES[shape.style].fill:
            blots = [
                (
                    shape.x + shape.width / 2,
                    shape.y + shape.height / 2,
                    shape.width / 2,
                    shape.height / 2,
                )
            ]
        elif isinstance(shape, Strokes) and shape.style not in ("grid", "border"):
            reach = STYLES[shape.style].width / 2 / 2**0.5
            blots = [(x, y, reach, reach) for line in shape.lines for x, y in line]
        else:
            continue
        for x, y, across, down in blots:
            column, row = (MARGIN + ((at - MARGIN) // CELL + 0.5) * CELL for at in (x, y))
            for centre in [
                (column + i * CELL, row + j * CELL) for i in (-1, 0, 1) for j in (-1, 0, 1)
            ]:
                width, height = numbers.get(centre, (-CELL, -CELL))
                if abs(centre[0] - x) < width + across and abs(centre[1] - y) < height + down:
                    covered.add(centre)
    return covered


def test_nothing_covers_a_digit(frames, illustrations):
    busy = [f.scene for f in frames if f.scene.badges or f.scene.notes or f.scene.wall]
    for scene in busy[::3]:
        assert not digits_under(shape for part in draw(scene) for shape in part), scene.caption
    tagged = [scene for scene, _ in illustrations if scene.badges or scene.open_notes]
    assert any(part[0].style in TAG_STYLES for scene in tagged for part in draw(scene))
    for scene in tagged:
        for cell in (11.5, SMALLEST_CELL_WITH_TAGS):
            assert not digits_under(diagram(scene, cell, GREY).shapes), scene.caption
    assert digits_under([Text("number", 46, 46, 24, "7"), Box("badge", 38, 30, 17, 17)])


def test_a_cropped_picture_has_all_of_its_argument(illustrations):
    for scene, _ in illustrations:
        assert all(map(scene.window.holds, scene.subject_and_wall))
    large = [scene for scene, _ in illustrations if scene.puzzle.height >= 12]
    assert sum(scene.window.area for scene in large) < 0.6 * 12 * 12 * len(large)


def test_on_paper_a_run_is_one_board_with_numbered_marks(panels):
    runs = [p for p in panels if p.heading == "Following up" and len(p.frames) > 2]
    assert runs
    for run in runs:
        ((scene, sentences),) = illustrations_of(run.frames)
        numbers = [sentence.partition(")")[0] for sentence in sentences if ")" in sentence]
        assert numbers == sorted(set(scene.badges.values()))
        assert all(scene.marks[place] for place in scene.badges)


def test_no_board_on_paper_has_two_shades_side_by_side_unless_that_is_the_point(illustrations):
    for scene, words in illustrations:
        shades = [place for place, mark in scene.pencilled.items() if mark]
        touch = any(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in combinations(shades, 2))
        assert not touch or re.search("share a side|is beside", " ".join(words)), words


def test_a_trace_that_was_read_back_proves_each_step_without_its_notes():
    walk = deduce.explain(oracle.fixture("see-saw.txt"))
    stored = deduce.Explanation.model_validate_json(walk.model_dump_json())
    assert stored == walk == pickle.loads(pickle.dumps(walk)) == copy.deepcopy(walk)
    assert {*stored.steps} == {*walk.steps}
    frames = [frame for p in tutorial_of(stored, None, "ideas").panels for frame in p.frames]
    assert any("this see-saw" in frame.text for frame in frames)
    assert not any(frame.scene.notes or "ee-saw A" in frame.text for frame in frames)


@pytest.mark.parametrize("language", ["en", "de"])
def test_page_counts(run, tmp_path, language):
    def pages_for(puzzle):
        file = tmp_path / "walk.pdf"
        run("explain", "-", "--language", language, "-o", file, stdin=puzzle.model_dump_json())
        return len(pypdf.PdfReader(file).pages)

    assert pages_for(deduce.parse(oracle.REFERENCE)) <= 2
    assert pages_for(large_puzzles()[0]) <= 25
