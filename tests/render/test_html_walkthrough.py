"""The one-file walkthrough, in a browser."""

import io

import pypdf
import pytest
from playwright.sync_api import expect

import deduce
from deduce.render.html import html_of
from deduce.render.reviews import illustrated_review
from deduce.render.tutorial import tutorial_of
from tests.support import oracle
from tests.support.beats_in_view import PHONES, beats_in_view
from tests.support.large_puzzles import large_puzzles

REFERENCE = deduce.parse(oracle.REFERENCE)


@pytest.fixture
def open_file(page, tmp_path):
    def opened(puzzle, detail="full", route="full"):
        explanation, file = deduce.explain(puzzle, route=route), tmp_path / "walk.html"
        file.write_text(html_of(tutorial_of(explanation, None, detail)), encoding="utf-8")
        page.goto("about:blank")
        page.goto(file.as_uri())
        return explanation, file.as_uri()

    return opened


def tap(page, row, column):
    grid = page.locator("#picture .border").bounding_box()
    rows, columns = (page.locator(f"#picture .ruler[{at}]").count() for at in ('x="9.5"', 'y="15"'))
    page.mouse.click(
        grid["x"] + (column - 0.5) * grid["width"] / columns,
        grid["y"] + (row - 0.5) * grid["height"] / rows,
    )


@pytest.mark.parametrize("phone", PHONES, ids=lambda phone: str(phone["width"]))
def test_every_beat_is_in_view_and_can_be_read(page, open_file, phone):
    page.set_viewport_size(phone)
    page.emulate_media(reduced_motion="reduce")
    open_file(large_puzzles()[0], "ideas", "short")
    found = beats_in_view(page, is_file=True)
    assert found["faults"] == [] and found["beats"] == page.locator("li").count() - 1
    assert phone["width"] < 360 or not found["closeUps"]


def test_a_named_square_lights_up(page, open_file):
    open_file(REFERENCE.with_marks([(2, 4)]))
    page.hover("section.current .square")
    assert page.locator("#picture .lit").count() == 1


def test_stepping_through(page, open_file):
    title = '<b>&"x'
    explanation, address = open_file(
        deduce.Puzzle(grid=oracle.fixture("what-if.txt").grid, title=title)
    )
    assert page.title() == page.inner_text("h1") == title
    page.click("#next")
    assert page.url.endswith("#step-1") and not page.locator("#picture .conclusion").count()
    presses = 1
    while page.get_attribute("#next", "aria-disabled") == "false":
        page.keyboard.press("ArrowRight")
        presses += 1
        assert "highlighted" not in page.text_content("#announced")
    assert presses == page.locator("li").count() - 1
    assert page.locator("#picture .shade").count() == len(explanation.solutions[0])
    page.goto("about:blank")
    page.goto(f"{address}#step-7/2")
    assert page.inner_text("#place") == "Step 7"
    assert page.locator("#step-7 li").nth(1).get_attribute("class") == "current"
    assert len(pypdf.PdfReader(io.BytesIO(page.pdf())).pages) > 1
    assert page.locator("section:not(:has(figure))").count() == 0
    assert {url.split("#")[0] for url in page.requests} == {address}


def test_jumping_skipping_and_coming_back(page, open_file):
    explanation, address = open_file(oracle.fixture("what-if.txt"))
    ideas = [str(n) for n, step in enumerate(explanation.steps, 1) if step.family != "follow-ups"]
    page.click("#next")
    page.click("#place")
    page.check("#skip")
    page.select_option("#outline", index=len(ideas))
    expect(page.locator("#place")).to_have_text(f"Step {ideas[-1]}")
    page.click("#return")
    visited = []
    while page.get_attribute("#next", "aria-disabled") == "false":
        visited.append(page.inner_text("#place").removeprefix("Step "))
        page.click("#next")
    assert [place for place in dict.fromkeys(visited) if place.isdigit()] == ideas
    page.goto("about:blank")
    page.goto(address)
    page.click("#return")
    expect(page.locator("#place")).to_have_text("The solution")


def test_trying_an_idea_first_and_playing_on(page, open_file):
    explanation, _ = open_file(REFERENCE)
    page.click("#next")
    page.click("li.current .try")
    expect(page.locator("#step-1 li").last).to_be_hidden()
    tap(page, 5, 2)
    page.click("#check")
    expect(page.locator("#verdict")).to_contain_text("wrong")
    tap(page, 5, 2)
    expect(page.locator("#verdict")).to_contain_text("That is the move")
    page.click("#next")
    expect(page.locator("#steps")).to_be_visible()
    page.click("#place")
    page.click("#play")
    for place in explanation.solutions[0]:
        tap(page, *place)
    expect(page.locator("#verdict")).to_have_text("Solved!")


def test_a_tap_on_a_note_goes_to_its_proof(page, open_file):
    explanation, _ = open_file(oracle.fixture("see-saw.txt"))
    number, step = next((n, step) for n, step in enumerate(explanation.steps, 1) if step.notes)
    page.click(f"#step-{number} li")
    tap(page, *step.notes[0].ways[0].shade[0])
    expect(page.locator("li.current")).to_contain_text("See-saw A:")
    page.click("#return")
    expect(page.locator("#place")).to_have_text(f"Step {number}")


def test_playing_on_from_a_moment_of_a_review_has_only_the_marks_of_that_moment(page, tmp_path):
    review, file = deduce.review(oracle.fixture("game.json")), tmp_path / "review.html"
    file.write_text(html_of(illustrated_review(review)), encoding="utf-8")
    page.goto(f"{file.as_uri()}#moment-3")
    page.click("#place")
    page.click("#play")
    tap(page, 4, 2)  # The moment before this one circles it.
    page.click("#check")
    expect(page.locator("#verdict")).to_contain_text("wrong")
