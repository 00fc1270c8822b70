"""Plays on the served page in a real browser."""

import pytest
from playwright.sync_api import expect

import deduce
from tests import oracle
from tests.playing import marks, paste, play, square

LINK = deduce.check(deduce.parse(oracle.REFERENCE)).link


@pytest.fixture
def page(page, server):
    page.goto(server.url)
    expect(page.get_by_role("gridcell")).to_have_count(36)
    yield page
    assert all(url.startswith(server.url) for url in page.requests)


def full_hint(page):
    for label in ("Tell me more", "Show the answer", "Hint"):
        page.click("#hint")
        expect(page.locator("#hint")).to_have_text(label)


def test_a_whole_game_with_a_mistake_and_a_reload(page):
    play(page, LINK)
    for place in ((3, 2), (2, 4), (1, 1)):
        square(page, *place).click()
    page.click("#check")
    expect(page.locator("#text")).to_have_text("1 mark is wrong.")
    full_hint(page)
    expect(page.locator("#text")).to_contain_text("r2c4 should not be shaded")
    page.click("#next")
    expect(page.locator("#heading")).to_contain_text("Twin shading")
    page.click("#rewind")
    expect(page.locator("#text")).to_contain_text("Back 2 moves")
    assert marks(page) == {(3, 2): "shaded"}
    for turn in range(7):
        full_hint(page)
        page.click("#apply")
        if turn == 3:
            before = marks(page)
            page.reload()
            expect(page.get_by_role("gridcell")).to_have_count(25)
            assert marks(page) == before and len(before) == 5
    expect(page.locator("#status")).to_have_text("Solved!")
    assert set(marks(page)) == set(deduce.check(deduce.parse(LINK)).solutions[0])


def test_going_back_keeps_good_moves_when_the_mistake_came_with_the_puzzle(page):
    play(page, oracle.REFERENCE.replace("54213", "542#13"))
    square(page, 3, 2).click()
    page.click("#check")
    page.click("#rewind")
    expect(page.locator("#text")).to_contain_text("came with the puzzle")
    assert marks(page) == {(3, 2): "shaded"}


def test_broken_rules_show_at_once_and_keys_work(page):
    play(page, oracle.REFERENCE)
    square(page, 1, 1).focus()
    for keys, status in (
        ("s ArrowRight s", "r1c1 and r1c2 are shaded and share a side."),
        ("z z s ArrowDown ArrowLeft Space", "r1c1 is cut off."),
        (
            "Delete ArrowDown c ArrowDown c",
            "3 is circled more than once in column 1: r3c1 and r4c1.",
        ),
    ):
        for key in keys.split():
            page.keyboard.press(key)
        expect(page.locator("#status")).to_have_text(status)
    page.click("#restart")
    assert not marks(page)
    page.click("#undo")
    assert len(marks(page)) == 3
    play(page, "(1)(1)/(2)(3)")
    expect(page.locator("#status")).to_contain_text("Not solved: 1 is circled more than once")


def test_the_rest_of_the_coach(page):
    play(page, (oracle.FIXTURES / "what-if.txt").read_text())
    page.click("#rate")
    expect(page.locator("#text")).to_contain_text("Extreme")
    page.click("#why")
    square(page, 1, 2).click()
    expect(page.locator("#heading")).to_have_text("What-if")
    page.click("#next")
    expect(page.locator("#text")).to_have_text("Suppose the 2 marked ? is shaded.")
    expect(page.locator("#board .pencil-shade")).to_have_count(1)
    page.click("#apply")
    page.click("#routine")
    assert marks(page)[1, 3] == "shaded"
    page.click("#walk")
    expect(page.locator("#heading")).to_have_text("1. Last exit")
    page.click("#open-learn")
    page.click("#lesson-sandwich summary")
    page.click("#lesson-sandwich button")
    expect(page.locator("#name")).to_have_text("Drill: sandwich")
    page.go_back()
    expect(page.locator("#name")).not_to_contain_text("Drill")
    assert marks(page)[1, 3] == "shaded"


def test_a_link_shares_a_position(page):
    play(page, "#a(b)c/bca/cab")
    page.click("#share")
    expect(page.locator("#text")).to_contain_text("#p=")
    link = page.inner_text("#text")
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    page.goto(link)
    expect(square(page, 1, 1)).to_have_attribute("aria-label", "a, shaded, row 1, column 1")
    assert marks(page) == {(1, 1): "shaded", (1, 2): "circled"}


def test_files_and_bad_text(page):
    paste(page, "123/12")
    expect(page.locator("#problem")).to_contain_text("row 2 has 2 squares")
    page.set_input_files("#file", oracle.FIXTURES / "levels.jsonl")
    page.get_by_role("button", name="hard-8x8-1-50").click()
    expect(page.get_by_role("gridcell")).to_have_count(64)
    play(page, '{"title": "<b>&\\"x", "grid": ["11", "12"]}')
    expect(page.locator("#name")).to_have_text('<b>&"x')
