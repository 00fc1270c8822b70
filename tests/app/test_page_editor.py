"""The page's grid editor, and correcting a number in mid-game."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import oracle
from tests.support.player import PHONE, hold, marks, more, square, stored, tap, text_of, visit

MISTYPED = oracle.fixture("no-solution.txt").grid
SOUND = "This puzzle has exactly one solution."


@pytest.fixture
def page(page, server):
    page.set_viewport_size(PHONE)
    visit(page, server.url, text_of(MISTYPED))
    return page


def open_editor(page, side):
    page.click("#open-new")
    page.click("#open-editor")
    page.select_option("#rows", str(side))
    tap(page, (1, 1), board="#editor")


def press(page, *labels):
    for label in labels:
        page.locator("#editor").get_by_role("button", name=label, exact=True).click()


def test_a_grid_from_paper_is_checked_repaired_and_played(page):
    open_editor(page, 5)
    press(page, "3", "2", "Erase", "1")
    page.keyboard.type("".join(str(number) for row in MISTYPED for number in row)[2:])
    expect(page.locator("#verdict")).to_contain_text("Is r5c4 really a 4?")
    expect(square(page, 5, 4, "#editor")).to_have_accessible_name(re.compile("framed"))
    for part in ("#editor .field", "#verdict", "#pad"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    press(page, "Change r5c4 to 3")
    expect(page.locator("#verdict")).to_have_text(SOUND)
    page.keyboard.press("z")
    expect(page.locator("#verdict")).to_contain_text("No solution")
    page.keyboard.press("y")
    press(page, "Play")
    expect(square(page, 5, 4)).to_have_accessible_name("3, open, row 5, column 4")


def test_numbers_of_two_digits_are_typed_and_kept(page):
    open_editor(page, 12)
    page.keyboard.type("12131 10")
    page.reload()
    page.click("#open-new")
    page.click("#open-editor")
    for column, number in enumerate(["12", "1", "3", "1", "10", "blank"], 1):
        expect(square(page, 1, column, "#editor")).to_have_accessible_name(
            re.compile(f"^{number},")
        )


def test_a_draft_is_finished_or_its_conflict_is_shown(page):
    open_editor(page, 5)
    press(page, "Circle", "2", "Circle", "2", "Fill the blanks")
    page.click("#fill")
    expect(page.locator("#editor .conclusion")).to_have_count(2)
    tap(page, (1, 2), board="#editor")
    press(page, "Shade", "Fill the blanks")
    page.click("#fill")
    expect(page.locator("#verdict")).to_have_text(SOUND)
    expect(square(page, 1, 2, "#editor")).to_have_accessible_name("2, open, row 1, column 2")


@pytest.mark.parametrize("way", ["by hand", "as the coach offers"])
def test_a_correction_keeps_the_marks_and_the_old_game(page, way):
    tap(page, (3, 2), (1, 5))
    before = {key: text for key, text in stored(page).items() if ".game." in key}
    if way == "by hand":
        more(page, "#correct")
        tap(page, (5, 4), board="#editor")
        press(page, "3", "Save")
    else:
        page.click("#hint")
        page.get_by_role("button", name="Change r5c4 to 3").click()
    page.reload()
    expect(square(page, 5, 4)).to_have_accessible_name("3, open, row 5, column 4")
    page.click("#undo")
    assert marks(page) == {(3, 2): "shaded"} and stored(page).items() >= before.items()


def test_the_editor_takes_unsure_squares_and_a_picture(page):
    puzzle = json.dumps({"grid": MISTYPED, "unsure": [[2, 3]]})
    picture = "document.querySelector('link[rel=icon]').href"
    opening = f"editor => editor.openEditor({puzzle}, {{ picture: {picture} }})"
    page.evaluate(f"() => import('./static/editor/editor.js').then({opening})")
    expect(page.locator("#editor-patch")).to_be_visible()
    expect(page.locator("#verdict")).to_contain_text("hard to read")
    press(page, "2")
    expect(page.locator("#verdict")).not_to_contain_text("hard to read")


def typed(page):
    labels = page.locator("#editor [role=gridcell]").evaluate_all(
        "all => all.map(c => c.ariaLabel)"
    )
    return " ".join(label.split(",")[0] for label in labels).replace("blank", ".").rstrip(" .")


def test_digits_after_choosing_a_size_go_into_the_grid_and_spaces_skip_nothing(page):
    page.click("#open-new")
    page.click("#open-editor")
    page.focus("#rows")
    page.select_option("#rows", "12")
    page.keyboard.type("3 1 12 4, 5  6")
    assert page.input_value("#rows") == "12" and typed(page) == "3 1 12 4 5 . 6"


def test_a_skipped_number_is_inserted_and_then_the_suspect_is_selected(page):
    open_editor(page, 5)
    numbers = "".join(str(number) for row in MISTYPED for number in row)
    page.keyboard.type(numbers[:6] + numbers[7:])
    tap(page, (2, 2), board="#editor")
    press(page, "Insert a square", numbers[6])
    assert typed(page) == " ".join(numbers)
    expect(square(page, 5, 4, "#editor")).to_have_attribute("aria-selected", "true")


def test_erase_on_a_chosen_blank_leaves_its_neighbour_alone(page):
    open_editor(page, 5)
    press(page, "3", "Shade", "Erase")
    assert typed(page) == "3" and not page.locator("#editor .shade").count()
    tap(page, (1, 2), board="#editor")
    press(page, "Erase")
    assert typed(page) == "3"


def test_a_nearly_blank_grid_is_not_played_and_one_without_twins_is_not_solved(page, server):
    open_editor(page, 5)
    press(page, "3", "1")
    expect(page.locator("#editor-play")).to_have_attribute("aria-disabled", "true")
    visit(page, server.url, "1,./.,.")
    expect(page.locator("#status")).to_contain_text("nothing to shade")
    expect(page.locator("#heading")).not_to_have_text("Well done")


def test_the_whole_pad_is_in_view_for_a_large_grid(page):
    page.set_viewport_size({"width": 320, "height": 568})
    open_editor(page, 25)
    assert page.locator("#pad .digits").evaluate("pad => pad.scrollHeight <= pad.clientHeight")


def test_a_check_can_be_stopped(page):
    hold(page, "api/check")
    more(page, "#correct")
    press(page, "Stop")
    expect(page.locator("#verdict")).to_have_text("Not checked.")
