"""The coach's board: a view that follows the argument, and ways to get about a long walkthrough."""

import pytest
from playwright.sync_api import expect

import deduce
from tests.support import oracle
from tests.support.beats_in_view import PHONES, beats_in_view
from tests.support.large_puzzles import large_puzzles
from tests.support.player import marks, more, tap, text_of, visit

WHAT_IF = oracle.fixture("what-if.txt")


def walk(page, server, grid):
    visit(page, server.url, text_of(grid))
    more(page, "#walk")


@pytest.mark.parametrize("phone", PHONES, ids=lambda phone: str(phone["width"]))
def test_every_beat_is_in_view_and_can_be_read(page, server, phone):
    page.set_viewport_size(phone)
    page.emulate_media(reduced_motion="reduce")
    for puzzle in large_puzzles() if phone is PHONES[0] else large_puzzles()[:1]:
        walk(page, server, puzzle.grid)
        found = beats_in_view(page)
        assert found["faults"] == []
        assert page.text_content("#place") == "{beats} of {beats}".format(**found)
        # A whole 17x17 can be read at 360 px, but at 320 px its long walls need a closer look.
        assert bool(found["closeUps"]) == (phone["width"] < 360)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_the_view_glides_unless_motion_is_unwanted_and_exit_puts_it_back(
    page, server, motion, moves
):
    page.set_viewport_size(PHONES[0])
    page.emulate_media(reduced_motion=motion)
    visit(page, server.url, text_of(large_puzzles()[0].grid))
    own_view = page.locator("#board .field").bounding_box()
    more(page, "#walk")
    glides = """() => Array.from({ length: 30 }, () => {
        document.querySelector("#next").click();
        return document.getAnimations().length;
    }).some(Boolean)"""
    assert page.evaluate(glides) == moves
    page.click("#exit")
    page.wait_for_function("() => !document.getAnimations().length")
    assert page.locator("#board .field").bounding_box() == own_view


def test_jumping_skipping_and_coming_back(page, server):
    walk(page, server, WHAT_IF.grid)
    page.click("#outline-place")
    *_, last_idea, ending = [
        text.split("\n")[0] for text in page.locator("#idea-list button").all_inner_texts()
    ]
    page.check("#skip-routine")
    page.get_by_role("button", name=last_idea).click()
    page.click("#next")
    place = page.text_content("#place")
    page.reload()
    more(page, "#walk")
    assert page.text_content("#place") == place
    page.click("#from-the-start")
    page.click("#way-back")
    assert page.text_content("#place") == place
    page.click("#from-the-start")
    page.click("#outline-place")
    page.check("#skip-routine")
    page.keyboard.press("Escape")
    headings = set()
    while page.get_attribute("#next", "aria-disabled") == "false":
        page.click("#next")
        headings.add(page.inner_text("#heading"))
    assert {last_idea, ending} <= headings
    assert not [h for h in headings if "Twin shading" in h or "circling" in h or "Following" in h]


def test_playing_on_drops_wrong_marks_and_undo_brings_them_back(page, server):
    visit(page, server.url, oracle.REFERENCE)
    tap(page, (2, 4))
    more(page, "#walk")
    while (3, 2) not in marks(page):
        page.click("#next")
    page.click("#apply")
    assert marks(page) == {(5, 2): "circled", (3, 2): "shaded"}
    page.click("#undo")
    assert marks(page) == {(2, 4): "shaded"}


def test_trying_an_idea_first_leaves_the_players_game_alone(page, server):
    walk(page, server, deduce.parse(oracle.REFERENCE).grid)
    page.click("#try-first")
    for place, verdict in (
        ((1, 1), "another square"),
        ((5, 2), "Tap it again"),
        ((5, 2), "the move"),
    ):
        tap(page, place)
        expect(page.locator("#heading")).to_contain_text(verdict)
    page.click("#next")
    expect(page.locator("#heading")).to_contain_text("Sandwich")
    assert marks(page) == {}
    page.click("#exit")
    assert marks(page) == {}


def test_playing_on_keeps_what_the_player_found(page, server):
    walk(page, server, deduce.parse(oracle.REFERENCE).grid)
    page.click("#try-first")
    expect(page.locator("#board .area")).to_have_count(5)
    tap(page, (5, 2), (5, 2))
    page.click("#apply")
    assert marks(page) == {(5, 2): "circled"}
