"""Plays on the served page in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect

import deduce
from tests.support import oracle
from tests.support.player import (
    PHONE,
    answered,
    finish_by_hints,
    full_hint,
    hold,
    marks,
    more,
    paste,
    play,
    square,
    stored,
    tap,
    text_of,
    visit,
)

LINK = deduce.check(deduce.parse(oracle.REFERENCE)).link
WHAT_IF = text_of(oracle.fixture("what-if.txt").grid)
SEE_SAW = text_of(oracle.fixture("see-saw.txt").grid)
LARGE = text_of([[(row + column) % 25 + 1 for column in range(25)] for row in range(25)])


@pytest.fixture
def page(page, server):
    page.set_viewport_size(PHONE)
    visit(page, server.url, oracle.REFERENCE)
    yield page
    assert all(url.startswith(server.url) for url in page.requests)


def choose(page, setting, value):
    page.click("#open-settings")
    if isinstance(value, bool):
        page.set_checked(f"#set-{setting}", value)
    else:
        page.select_option(f"#set-{setting}", value)
    page.keyboard.press("Escape")


def test_a_whole_game_with_a_mistake_and_a_reload(page):
    play(page, LINK)
    for place in ((3, 2), (2, 4), (1, 1)):
        square(page, *place).click()
    more(page, "#check")
    expect(page.locator("#text")).to_have_text("1 mark is wrong.")
    full_hint(page)
    expect(page.locator("#text")).to_contain_text("r2c4 should not be shaded")
    page.click("#next")
    expect(page.locator("#heading")).to_contain_text("Twin shading")
    page.click("#back")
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
    more(page, "#check")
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
            "3 is circled more than once in column 1.",
        ),
    ):
        for key in keys.split():
            page.keyboard.press(key)
        expect(page.locator("#status")).to_have_text(status)
    more(page, "#restart")
    assert not marks(page)
    page.click("#undo")
    assert len(marks(page)) == 3
    play(page, "(1)(1)/(2)(3)")
    expect(page.locator("#status")).to_contain_text("1 is circled more than once")


def test_keys_alone_ask_for_and_apply_a_hint_and_undo_works_anywhere(page):
    page.focus("#hint")
    for _ in range(3):
        page.keyboard.press("Enter")
        answered(page)
    expect(page.locator("#next")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+Tab")
    expect(page.locator("#apply")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#hint")).to_be_focused()
    made = marks(page)
    for focused, undo, redo in (("#hint", "z", "y"), ("#open-new", "Control+z", "Control+Shift+z")):
        page.focus(focused)
        page.keyboard.press(undo)
        assert not marks(page)
        page.keyboard.press(redo)
        assert marks(page) == made != {}
    page.keyboard.press("Enter")
    page.press("#pasted", "z")
    assert page.input_value("#pasted") == "z" and marks(page) == made


def test_a_what_if_is_the_coachs_board_and_ends_with_its_mark(page, server):
    visit(page, server.url, WHAT_IF)
    more(page, "#why")
    tap(page, (5, 4))
    page.click("#next")
    expect(page.locator("#text")).to_have_text("Try shading the framed 4 in pencil.")
    expect(page.locator("#spoken")).to_have_text("Try shading the 4 at r5c4 in pencil.")
    expect(square(page, 5, 4)).to_have_accessible_name(re.compile("shaded in pencil"))
    while page.get_attribute("#next", "aria-disabled") == "false":
        page.keyboard.press("ArrowRight")
    expect(page.locator("#text")).to_contain_text("So circle the framed 4.")
    assert marks(page) == {(5, 4): "circled"} and not page.locator("#board .pencil-shade").count()
    page.click("#apply")
    more(page, "#routine")
    assert marks(page)[2, 4] == "shaded"


@pytest.mark.parametrize("size", [(360, 560), (680, 340), (1280, 720)], ids=str)
def test_a_walkthrough_fits_keeps_next_still_and_takes_no_marks(page, server, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.emulate_media(reduced_motion="reduce")
    visit(page, server.url, SEE_SAW)
    before, board = stored(page), page.locator("#board .field").bounding_box()
    expect(page.locator("#hint")).to_be_in_viewport(ratio=0.99)
    more(page, "#walk")
    box = page.locator("#next").bounding_box()
    while page.get_attribute("#next", "aria-disabled") == "false":
        page.mouse.click(box["x"] + 9, box["y"] + 9)
        assert page.locator("#next").bounding_box() == box
    assert page.locator("#board .field").bounding_box() == board
    for part in ("#board .field", "#card", "#next", "#exit"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    tap(page, (1, 1))
    page.keyboard.press("s")
    expect(page.locator("#whose")).to_contain_text("Press Exit")
    page.click("#exit")
    assert not marks(page) and stored(page).items() >= before.items()


def test_a_rating_and_a_check_of_one_square_leave_the_marks_in_view(page):
    tap(page, (3, 2), (2, 4))
    more(page, "#rate")
    expect(page.locator("#heading")).to_have_text("Grade 1 of 10")
    expect(page.locator("#board .shade")).to_have_count(2)
    for place, words in (((3, 2), "is right"), ((2, 4), "is wrong"), ((1, 1), "no mark")):
        more(page, "#check-one")
        tap(page, place)
        expect(page.locator("#text")).to_contain_text(words)
    assert marks(page) == {(3, 2): "shaded", (2, 4): "shaded"}


def test_slow_work_can_be_stopped(page):
    hold(page, "page/hint")
    page.click("#hint")
    with page.expect_event("requestfailed"):
        page.click("#stop")
    expect(page.locator("#waiting")).to_be_hidden()
    expect(page.locator("#hint")).to_have_text("Hint")


def test_a_large_grid_zooms_and_pans_under_its_numbers(page, server):
    visit(page, server.url, LARGE)

    def side():
        return square(page, 25, 25).bounding_box()["width"]

    assert side() * 19 / 40 > 14
    square(page, 1, 1).focus()
    for key in ["End"] + ["ArrowDown"] * 24:
        page.keyboard.press(key)
    corner = square(page, 25, 25).bounding_box()
    for ruler, axis in (("rows", "y"), ("columns", "x")):
        number = page.locator(f"#board .ruler.{ruler} span").last
        expect(number).to_be_in_viewport(ratio=0.9)
        assert number.bounding_box()[axis] == pytest.approx(corner[axis], abs=1)
    page.get_by_role("button", name="Zoom in").click()
    assert side() > corner["width"]
    touch = page.context.new_cdp_session(page)
    touch.send("Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 2})
    for kind, apart in (("touchStart", 140), ("touchMove", 80), ("touchMove", 20), ("touchEnd", 0)):
        fingers = [{"x": 180 + way * apart, "y": 220} for way in (-1, 1) if apart]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(page.locator("#board .field")).to_be_in_viewport(ratio=0.99)
    assert not marks(page)


def test_finding_a_number(page):
    page.click("#find")
    page.locator("#numbers").get_by_role("button", name="5").click()
    tap(page, (3, 2))
    expect(page.locator("#board .same")).to_have_count(oracle.REFERENCE.count("5"))
    page.keyboard.press("f")
    expect(page.locator("#board .same")).to_have_count(oracle.REFERENCE.count("2"))
    page.click("#find")
    expect(page.locator("#board .same")).to_have_count(0)


def test_a_trial_outlasts_a_reload_and_is_thrown_away_or_kept(page):
    tap(page, (3, 2))
    page.click("#trial")
    tap(page, (1, 1), (1, 5))
    page.reload()
    expect(page.locator("#board .shade.trial")).to_have_count(2)
    page.click("#discard")
    assert marks(page) == {(3, 2): "shaded"}
    for key in "tzz":
        page.keyboard.press(key)
    tap(page, (1, 5))
    page.click("#keep")
    assert len(marks(page)) == 2 and not page.locator("#board .trial").count()


def test_error_marks_follow_their_setting(page):
    tap(page, (3, 2), (3, 3))
    for errors, faults in (("off", 0), ("rules", 2)):
        choose(page, "errors", errors)
        expect(page.locator("#board .fault")).to_have_count(faults)
    page.click("#undo")
    tap(page, (2, 4))
    choose(page, "errors", "wrong")
    page.reload()
    expect(page.locator("#status")).to_have_text("1 mark is wrong.")
    expect(square(page, 2, 4)).to_have_accessible_name(re.compile("wrong"))


def test_the_timer_counts_only_play(page):
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.reload()
    expect(page.locator("#timer")).to_be_hidden()
    choose(page, "timer", True)
    page.clock.run_for(65_000)
    page.click("#open-shelf")
    page.clock.run_for(9_000)
    page.reload()
    expect(page.locator("#timer")).to_have_text("1:05")


def test_stored_settings_progress_notes_and_draft_open(page, server):
    items = json.loads((oracle.FIXTURES / "format-2/preferences.json").read_text())
    page.evaluate("items => { localStorage.clear(); Object.assign(localStorage, items) }", items)
    page.goto("about:blank")
    page.goto(server.url)
    expect(page.locator("#timer")).to_contain_text("12:")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator("#board .shade.trial")).to_have_count(1)
    tap(page, (2, 2))
    assert marks(page)[2, 2] == "circled" and page.locator("#board .repeat").count() == 2
    page.click("#open-learn")
    expect(page.locator(".stop.done")).to_have_count(3)
    page.keyboard.press("Escape")
    page.click("#open-new")
    assert (page.input_value("#size"), page.input_value("#level")) == ("8", "hard")
    page.click("#open-editor")
    expect(page.locator("#verdict")).to_have_text("4 squares are still blank.")


def test_settings_of_a_later_version_are_not_written_over(page):
    page.evaluate("localStorage['hitori-deduce.settings'] = '{\"format\": 9}'")
    choose(page, "timer", True)
    expect(page.locator("#timer")).to_be_visible()
    assert stored(page)["hitori-deduce.settings"] == '{"format": 9}'


def test_an_embedded_puzzle_keeps_nothing_and_leads_nowhere(page, server):
    before = stored(page)
    page.goto(f"{server.url}/?embed#p={oracle.REFERENCE}")
    address, entries = page.url, page.evaluate("history.length")
    for part in ("#board .field", "#hint"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert not page.locator(".app:visible, dialog:visible, #unsaved:visible").count()
    finish_by_hints(page)
    assert page.evaluate("[history.length, history.state]") == [entries, None]
    assert (page.url, stored(page)) == (address, before)


def test_a_link_shares_a_position(page):
    play(page, "#a(b)c/bca/cab")
    more(page, "#share")
    expect(page.locator("#text")).to_contain_text("#p=")
    link = page.inner_text("#text")
    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    page.goto(link)
    expect(square(page, 1, 1)).to_have_attribute("aria-label", "a, shaded, row 1, column 1")
    assert marks(page) == {(1, 1): "shaded", (1, 2): "circled"}


def test_a_link_that_is_cut_off_says_so(page, server):
    for position in ("3,1,4/5,4,2/3,2", "3,1,4/5,4,%2", "31455/542", "1,1,2,3/2,3,1,4"):
        page.keyboard.press("Escape")
        expect(page.locator("#said")).not_to_contain_text("cut off")
        visit(page, server.url, position)
        expect(page.locator("#said")).to_contain_text("cut off")


def upload(page, text):
    file = {"name": "puzzles.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.set_input_files("#file", file)


def test_files_and_bad_text(page):
    paste(page, "123/12")
    expect(page.locator("#problem")).to_contain_text("Line 1: row 2 has 2 squares")
    expect(page.locator("#problem")).to_be_in_viewport(ratio=0.99)
    page.set_input_files("#file", oracle.FIXTURES / "levels.jsonl")
    page.get_by_role("button", name="hard-8x8-1-50").click()
    expect(page.get_by_role("gridcell")).to_have_count(64)
    play(page, '{"title": "<b>&\\"x", "grid": ["11", "12"]}')
    expect(page.locator("#name")).to_have_text('<b>&"x')


def test_puzzles_are_not_counted_past_a_damaged_one(page):
    page.click("#open-new")
    upload(page, "12/21\n\n11/23")
    expect(page.locator("#choices button")).to_contain_text(["Puzzle 1", "Puzzle 2"])
    upload(page, "12/21\n\n123/12\n\n11/23")
    expect(page.locator("#choices button")).to_contain_text(["Starts with 1 2", "Starts with 1 1"])
    expect(page.locator("#problem")).to_contain_text("Line 3")


def test_a_file_wins_over_old_text_and_a_layout_is_for_one_grid(page):
    paste(page, "12/21/11\n\n1/")
    upload(page, "1 2 3\n1 2 3\n2 3 1\n3 1 2")
    expect(page.locator("#problem")).to_contain_text("or part of the puzzle.")
    assert "--" not in page.inner_text("#new") and not page.input_value("#pasted")
    page.get_by_role("button", name="Leave out the size or headings").click()
    expect(page.locator("#name")).to_have_text("3 by 3")
    play(page, "1 2 3 4\n2 1 4 4\n3 3 1 2\n4 1 2 3")
    expect(page.locator("#name")).to_have_text("4 by 4")


def test_closing_the_dialog_cancels_make_one(page):
    page.click("#open-new")
    page.click("#make")
    expect(page.locator("#name")).to_have_text("Easy, 6 by 6")
    hold(page, "api/generate")
    page.click("#open-new")
    with page.expect_request("**/api/generate"):
        page.click("#make")
    with page.expect_event("requestfailed"):
        page.keyboard.press("Escape")


def test_a_hint_with_a_note_is_shown_one_beat_at_a_time_and_can_be_applied(page):
    text = "1 2 2 4/2 1 4 3/3 3 4 (1)/1 (4) (3) #1"
    (step,) = deduce.hint(deduce.parse(text)).steps
    play(page, text)
    full_hint(page)
    expect(page.locator("#text")).to_contain_text("See-saw A: ")
    strips = set()
    while page.get_attribute("#next", "aria-disabled") == "false":
        assert not set(step.shade) & marks(page).keys()
        strips.add((page.inner_text("#whose"), page.locator("#board .pencil-shade").count() > 0))
        page.keyboard.press("ArrowRight")
    assert strips == {("The coach's board", False), ("What if? Only supposing", True)}
    page.click("#apply")
    assert {place for place in step.shade if marks(page)[place] == "shaded"} == set(step.shade)
