"""Notes on the player's board: kept from a hint or drawn by hand, and saved like other marks."""

import json

from playwright.sync_api import expect

import deduce
from techniques.family_lessons import FAMILY_LESSONS
from tests.support.oracle import FIXTURES
from tests.support.player import (
    answered,
    full_hint,
    link_to,
    marks,
    more,
    square,
    stored,
    tap,
    visit,
)

BRIDGED = deduce.parse(
    "1 3 5 2 7 6/3 (5) 7 (1) 4 (2)/(5) #1 (2) #3 (6) #7/2 (6) 7 (5) 4 (3)/7 2 3 6 5 1"
)
SEE_SAW = deduce.parse(FAMILY_LESSONS["see-saws"].example)
NEEDS_A_TIE = deduce.parse(
    "(6) #5 (5) #4 (3) #3/(4) (5) (3) (6) (1) (2)/1 2 4 1 (6) 1/5 6 6 5 4 3/5 3 6 5 (2) (4)/"
    "3 2 2 (4) #6 (6)"
)


def tags(page):
    return page.locator("#board :is(.on-quiet, .on-quiet-hollow)").all_text_contents()


def tap_a_tag(page):
    box = page.locator("#board :is(.quiet, .quiet-hollow)").first.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    answered(page)


def tie(page, one, other):
    more(page, "#open-notes")
    tap(page, one, other)


def all_the_words(page):
    words = [page.inner_text("#text")]
    while (
        page.locator("#next").is_visible()
        and page.get_attribute("#next", "aria-disabled") == "false"
    ):
        page.click("#next")
        words.append(page.inner_text("#text"))
    return " ".join(words)


def test_a_hints_note_is_kept_explained_and_not_told_again(page, server):
    visit(page, server.url, link_to(SEE_SAW))
    before = marks(page)
    full_hint(page)
    while not page.locator("#keep-note").count():
        page.click("#next")
    page.click("#keep-note")
    assert tags(page) == ["A"] * 4 and marks(page) == before
    tap_a_tag(page)
    assert all_the_words(page).startswith("See-saw A: ")
    page.click("#exit")
    assert marks(page) == before
    full_hint(page)
    words = all_the_words(page)
    assert "ee-saw A" in words and "See-saw A: " not in words


def test_a_note_is_saved_undone_shared_and_gone_once_settled(page, server):
    visit(page, server.url, link_to(NEEDS_A_TIE))
    tie(page, (5, 1), (6, 2))
    page.reload()
    expect(square(page, 5, 1)).to_have_accessible_name("5, open, note A, row 5, column 1")
    page.click("#undo")
    assert tags(page) == []
    page.click("#redo")
    more(page, "#share")
    link = page.locator("#text:has-text('#p=')").inner_text()
    tap(page, (5, 1), (5, 1))
    assert tags(page) == []
    page.click("#undo")
    assert tags(page) == ["A", "A"], "a shade on one square still says to circle the other"
    page.get_by_role("button", name="Note A").click()
    expect(page.locator("#text")).to_contain_text("Note A: Shading both")
    friend = page.context.browser.new_page()
    friend.goto(link)
    expect(square(friend, 6, 2)).to_have_accessible_name("2, open, note A, row 6, column 2")
    friend.goto(link[:-9])
    expect(friend.locator("#text")).to_contain_text("cut off")
    friend.close()


def test_hints_use_a_true_tie_and_pass_over_a_false_one(page, server):
    visit(page, server.url, link_to(NEEDS_A_TIE))
    tie(page, (3, 2), (5, 3))
    tap_a_tag(page)
    expect(page.locator("#text")).to_contain_text("hints will not use it")
    tie(page, (5, 1), (6, 2))
    full_hint(page)
    words = all_the_words(page)
    assert "by note B" in words and "Note B: " not in words and "ote A" not in words
    page.click("#exit")
    tie(page, (5, 3), (3, 2))
    assert tags(page) == ["B", "B"]
    tap_a_tag(page)
    page.click("#erase-note")
    assert tags(page) == []


def test_twins_can_be_noted_as_a_bridge_from_the_keyboard(page, server):
    visit(page, server.url, link_to(BRIDGED))
    square(page, 2, 3).press("n")
    square(page, 4, 3).press("Enter")
    page.click("#as-bridge")
    more(page, "#open-notes")
    page.get_by_role("button", name="Note A").click()
    answered(page)
    assert "this bridge joins" in all_the_words(page)


def test_stored_games_with_notes_open(page, server):
    entries = json.loads((FIXTURES / "format-3/storage.json").read_text())
    visit(page, server.url, "12/21")
    page.evaluate(
        "entries => { localStorage.clear(); Object.assign(localStorage, entries) }", entries
    )
    other = page.context.new_page()
    other.goto(server.url)
    expect(other.locator("#board .tie")).to_have_count(2)
    assert sorted(tags(other)) == ["A", "A", "B", "B"] and stored(other) == entries
    other.click("#redo")
    assert tags(other) == ["B", "B"]


def test_an_exported_shelf_with_notes_opens(page, server):
    visit(page, server.url, "12/21")
    page.click("#open-shelf")
    page.set_input_files("#import-file", FIXTURES / "format-3/shelf.json")
    expect(page.locator("#shelf-news")).to_have_text("Added 1 game.")
    page.locator("#games li > button:first-child", has_text="6 by 6").click()
    assert sorted(tags(page)) == ["A", "A", "B", "B"]
