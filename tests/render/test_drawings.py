"""Boards and walkthroughs as pictures, text, Markdown and HTML."""

import io
import json
import re
from xml.etree import ElementTree

import pypdf
import pytest
from syrupy.extensions.image import SVGImageSnapshotExtension

import deduce
from deduce.languages.language import ENGLISH
from deduce.render import draw_board, scenes
from deduce.render.html import html_of
from deduce.render.notebook import picture_of
from deduce.render.outline import Told, outline
from deduce.render.shapes import STYLES, Box, Text
from deduce.render.terminal import Terminal
from deduce.render.text import explanation_text
from deduce.render.tutorial import tutorial_of
from techniques.catalogue import CATALOGUE
from tests.support import oracle
from tests.support.block_font import write_font
from tests.support.engine import steps_by
from tests.support.oracle import FIXTURES

TITLES = ['<b>&"x', "ひとりにしてくれ", "</script>[a](b)*😀"]
TWELVE = deduce.explain(oracle.fixture("what-if-12x12.txt"))


def titled(title):
    return json.dumps({"title": title, "grid": oracle.fixture("reference.txt").grid})


@pytest.mark.parametrize(
    "result",
    [
        deduce.hint(deduce.parse(oracle.REFERENCE), depth="nudge"),
        deduce.hint(deduce.parse(oracle.REFERENCE).with_marks([(1, 2), (2, 1)])),
        deduce.hint(
            deduce.parse("3 2 (4) 3/1 (4) 3 2/4 2 3 4/4 (3) (2) 4"),
            without=["either-twin", "fork", "two-pairs", "pincer", "knock-on"],
        ),
        deduce.check(oracle.fixture("loose.txt")),
        deduce.check(oracle.fixture("no-solution.txt")),
    ],
    ids=["nudge", "mistake", "what-if", "loose", "no-solution"],
)
def test_svg(result, snapshot):
    assert picture_of(result) == snapshot(extension_class=SVGImageSnapshotExtension)


def test_no_number_is_ever_covered():
    for explanation in (TWELVE, deduce.explain(oracle.fixture("nested.txt"))):
        puzzle = explanation.puzzle
        panels = tutorial_of(explanation, None, "ideas").panels
        for scene in [s for p in panels for s in (p.scene, *(frame.scene for frame in p.frames))]:
            seen = {}
            for shape in (shape for part in draw_board.draw(scene) for shape in part):
                if isinstance(shape, Text) and shape.style in ("number", "on-shade"):
                    seen[shape.x, shape.y] = shape.text
                elif isinstance(shape, Box) and STYLES[shape.style].fill:
                    for x, y in list(seen):
                        if (
                            -9 < x - shape.x < shape.width + 9
                            and -7 < y - shape.y < shape.height + 7
                        ):
                            del seen[x, y]
            shown = [seen[point] for point in sorted(seen, key=lambda point: point[::-1])]
            assert shown == [puzzle.label(*place) for place in oracle.places(puzzle.grid)]


def test_each_bridge_is_drawn_as_a_line():
    bridge = CATALOGUE.by_name["bridge"]
    position = deduce.parse(bridge.example)
    step = steps_by(bridge, position)[0]
    scene = scenes.with_step(scenes.position(position, ENGLISH), step)
    assert len(scene.bridges) >= len(step.bridges) == 2


def test_a_shallow_hint_draws_no_answer():
    for depth in ("check", "nudge", "technique"):
        scene = scenes.hint_scene(deduce.hint(deduce.parse(oracle.REFERENCE), depth=depth))
        assert not (scene.marks or scene.concluded or scene.pencilled or "r5c2" in scene.alt_text)


def test_each_level_of_detail_covers_every_step_once():
    told = {}
    for detail in ("full", "ideas", "key"):
        sections = outline(TWELVE, detail)
        assert [step for section in sections for step in section.steps] == list(TWELVE.steps)
        told[detail] = [section.steps[0] for section in sections if section.told is Told.IN_FULL]
        assert sum(bool(step.links) for step in told[detail]) == 1
    assert len(told["full"]) > len(told["ideas"]) > len(told["key"])
    assert outline(TWELVE) == outline(TWELVE, "ideas")
    assert outline(TWELVE)[-1].told is Told.AS_THE_REST


def test_routine_moves_come_in_short_runs():
    for puzzle in list(deduce.read(FIXTURES / "levels.jsonl"))[::20]:
        sections = outline(deduce.explain(puzzle, route="short"), "ideas")
        runs = [section.steps for section in sections if section.told is Told.AS_A_RUN]
        assert runs and all(sum(bool(step.shade) for step in run) <= 4 for run in runs)


def test_colour_adds_nothing_but_escapes(monkeypatch):
    coloured = explanation_text(TWELVE, Terminal(colour=True))
    plain = explanation_text(TWELVE)
    assert coloured != plain and plain.isascii()
    assert re.sub("\x1b\\[[0-9;]*m", "", coloured).split() == plain.split()

    class Screen(io.StringIO):
        encoding, isatty = "ascii", lambda self: True

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert (Terminal.of(Screen()), Terminal.of(io.StringIO())) == (
        Terminal(colour=True),
        Terminal(),
    )
    monkeypatch.setenv("NO_COLOR", "1")
    assert Terminal.of(Screen()) == Terminal()


@pytest.mark.parametrize("title", TITLES)
def test_a_title_stays_text(run, title, tmp_path):
    from markdown_it import MarkdownIt

    svg = ElementTree.fromstring(run("hint", "-", "-f", "svg", stdin=titled(title)).stdout)
    assert svg.find("{*}title").text == svg.find("{*}text").text == title
    markdown = run("explain", "-", "-f", "markdown", stdin=titled(title)).stdout
    assert ElementTree.fromstring(MarkdownIt().render(markdown).splitlines()[0]).text == title
    japanese_font = write_font(tmp_path / "blocks.otf", TITLES[1])
    options = ["--font", japanese_font, "-o", tmp_path / "out.pdf"]
    for command in (["explain", "-", "-f", "pdf"], ["print", "-", "--plain"]):
        assert run(*command, *options, stdin=titled(title)).returncode == 0
        assert title[:6] in pypdf.PdfReader(tmp_path / "out.pdf").pages[0].extract_text()


def test_markdown_keeps_its_figures_beside_it(run, tmp_path):
    run("explain", FIXTURES / "what-if.txt", "-f", "markdown", "-o", tmp_path / "a b.md")
    names = re.findall(r"\]\(a%20b-figures/(.*)\)", (tmp_path / "a b.md").read_text())
    assert len(names) == 23 and set(names) == {p.name for p in (tmp_path / "a b-figures").iterdir()}


def test_png(run, tmp_path):
    assert (
        run("check", FIXTURES / "loose.txt", "-f", "png", "-o", tmp_path / "a.png").returncode == 1
    )
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_jupyter_gets_pictures():
    puzzle = deduce.parse(oracle.REFERENCE)
    assert ElementTree.fromstring(puzzle._repr_svg_()).tag.endswith("svg")
    assert deduce.explain(puzzle)._repr_html_().count("<img") == 16
    assert "Row 5 has a 2" in deduce.hint(puzzle)._repr_html_()


def test_the_page_for_a_17x17_is_under_a_megabyte():
    explanation = deduce.explain(next(deduce.generate(17, "expert")))
    assert len(html_of(tutorial_of(explanation, None, "full")).encode()) < 1_000_000


def test_a_named_square_lights_up(page, tmp_path):
    explanation = deduce.explain(deduce.parse(oracle.REFERENCE).with_marks([(2, 4)]))
    file = tmp_path / "walk.html"
    file.write_text(html_of(tutorial_of(explanation, None, "full")), encoding="utf-8")
    page.goto(file.as_uri())
    page.hover("section.current .square")
    assert page.locator("#picture .lit").count() == 1


def test_stepping_through_the_page(page, tmp_path):
    puzzle = deduce.Puzzle(grid=oracle.fixture("what-if.txt").grid, title=TITLES[0])
    explanation, file = deduce.explain(puzzle), tmp_path / "walk.html"
    file.write_text(
        html_of(tutorial_of(explanation, deduce.rate(puzzle), "full")), encoding="utf-8"
    )
    page.goto(file.as_uri())
    assert page.title() == page.inner_text("h1") == TITLES[0]
    page.click("#next")
    assert page.url.endswith("#step-1") and page.locator("#picture .conclusion").count() == 1
    links_seen = 0
    while page.get_attribute("#next", "aria-disabled") == "false":
        page.keyboard.press("ArrowRight")
        links_seen += page.locator("li.current").count()
    assert links_seen == sum(len(step.links) + 2 for step in explanation.steps if step.links)
    assert page.locator("#picture .shade").count() == len(explanation.solutions[0])
    page.goto("about:blank")
    page.goto(file.as_uri() + "#step-7")
    assert page.inner_text("#place") == "Step 7"
    assert page.locator("#picture .hatch").count() == len(explanation.steps[6].cut_off) > 0
    assert len(pypdf.PdfReader(io.BytesIO(page.pdf())).pages) > 2
    assert {url.split("#")[0] for url in page.requests} == {file.as_uri()}


def test_each_beat_of_a_step_with_notes_has_a_picture_of_its_one_case():
    walk = deduce.explain(oracle.fixture("see-saw.txt"))
    number, step = next((n, step) for n, step in enumerate(walk.steps, 1) if step.notes)
    panels = {panel.anchor: panel for panel in tutorial_of(walk, None, "full").panels}
    for anchor, beats in (("note-A", step.notes[0].beats), (f"step-{number}", step.beats)):
        panel = panels[anchor]
        shown = [panel.opening, *(frame.scene for frame in panel.frames)]
        assert [scene.caption for scene in shown] == [beat.text for beat in beats]
        for scene, beat in zip(shown, beats, strict=True):
            assert {p for p, shaded in scene.pencilled.items() if shaded} == {*beat.supposed.shade}
            assert set(scene.badges.values()) == {"A"}
    assert [bool(scene.concluded) for scene in shown] == [False] * (len(shown) - 1) + [True]
    assert shown[1].wall and shown[1].cut_off
