"""Double taps, Back, drags and links: what a finger or a chat app may do to the page."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support import oracle
from tests.support.player import (
    PHONE,
    double_tap,
    full_hint,
    marks,
    more,
    paste,
    square,
    tap,
    text_of,
    visit,
)

LARGE = text_of([[(row + column) % 24 + 1 for column in range(25)] for row in range(25)])


@pytest.fixture
def page(page, server):
    page.set_viewport_size(PHONE)
    visit(page, server.url, "112/231/323")
    visit(page, server.url, oracle.REFERENCE)
    return page


def test_a_second_tap_does_not_land_on_what_has_moved_under_it(page):
    tap(page, (3, 2), (1, 1))
    page.click("#undo")
    page.click("#open-shelf")
    double_tap(page, page.locator("#games .game").first)
    assert marks(page) == {(3, 2): "shaded"}
    expect(page.locator("#redo")).to_have_attribute("aria-disabled", "false")
    full_hint(page)
    double_tap(page, page.locator("#apply"))
    assert len(marks(page)) > 1
    double_tap(page, page.locator("#open-more"))
    before = marks(page)
    double_tap(page, page.locator("#share"))
    assert marks(page) == before
    paste(page, '{"grid": ["112", "231", "321"]}\n{"grid": ["122", "231", "312"]}')
    double_tap(page, page.locator("#choices button").last)
    expect(page.locator("#name")).to_have_text("Puzzle 2")
    assert marks(page) == {}
    page.click("#open-new")
    assert page.input_value("#pasted") == ""


def test_a_double_tap_on_a_repair_does_not_clear_the_grid_and_on_a_square_still_circles(page):
    double_tap(page, square(page, 5, 2))
    assert marks(page) == {(5, 2): "circled"}
    page.click("#open-new")
    page.click("#open-editor")
    page.select_option("#rows", "5")
    page.keyboard.type("3145554213324413354142445")
    repair = page.locator("#editor-offers .main")
    repair.click(trial=True)
    box = repair.bounding_box()
    # The clock stands still, so that the second tap is soon enough however long the check takes.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now }")
    for _ in range(2):
        page.mouse.click(box["x"] + 20, box["y"] + box["height"] / 2)
        expect(page.locator("#verdict")).to_have_text("This puzzle has exactly one solution.")
        page.evaluate("new Promise(requestAnimationFrame)")
    expect(square(page, 1, 1, "#editor-board")).to_have_accessible_name(re.compile("^3"))


def test_back_closes_the_top_layer_and_only_then_leaves_the_game(page):
    page.click("#open-learn")
    page.click("#stop-sandwich")
    page.wait_for_selector("#teach[open]")
    for closed, left in ("#teach", 1), ("#learn", 0):
        page.go_back()
        expect(page.locator(closed)).to_be_hidden()
        assert page.locator("dialog[open]").count() == left
    more(page, "#walk")
    page.wait_for_function("() => history.state.layer")
    page.go_back()
    expect(page.locator("#tools")).to_be_visible()
    page.click("#open-settings")
    page.reload()
    expect(page.locator("#name")).to_have_text("5 by 5")
    page.wait_for_function("() => !history.state.layer")
    page.go_back()
    expect(page.locator("#name")).to_have_text("3 by 3")


def test_a_link_keeps_a_trial_and_any_cut_is_noticed(page, server):
    tap(page, (3, 2))
    page.click("#trial")
    tap(page, (1, 2))
    more(page, "#share")
    link = page.locator("#text:has-text('#p=')").inner_text()
    with page.context.browser.new_context() as elsewhere:
        friend = elsewhere.new_page()
        for cut in link[: link.rindex("/", 0, link.index("&"))], link[: link.index("&")]:
            friend.goto(cut)
            expect(friend.locator("#text")).to_contain_text("cut off")
            friend.goto("about:blank")
        friend.goto(f"{link}.")
        expect(square(friend, 1, 2)).to_have_accessible_name(re.compile("in the trial"))
        friend.click("#discard")
        assert marks(friend) == {(3, 2): "shaded"}


def test_a_link_may_have_a_title_and_two_slashes(page, server):
    page.route(re.compile("//$"), lambda route: route.fulfill(response=route.fetch(url=server.url)))
    page.route(
        re.compile(r"\d//\w"),
        lambda route: route.continue_(url=re.sub(r"(\d)//", r"\1/", route.request.url)),
    )
    page.goto(f"{server.url}//#p=12/11&title=%3Cb%3EDawn")
    expect(page.locator("#name")).to_have_text("<b>Dawn")


def drag(page, *places):
    square(page, *places[0]).hover()
    page.mouse.down()
    for place in places[1:]:
        square(page, *place).hover()
    page.mouse.up()


def test_a_drag_circles_a_run_as_one_move_and_another_clears_it(page):
    tap(page, (2, 3))
    drag(page, (2, 1), (2, 2), (2, 3), (2, 4))
    assert marks(page) == {(2, 3): "shaded"} | dict.fromkeys([(2, 1), (2, 2), (2, 4)], "circled")
    drag(page, (2, 2), (2, 1), (2, 2))
    assert marks(page) == {(2, 3): "shaded", (2, 4): "circled"}
    page.click("#undo")
    page.click("#undo")
    assert marks(page) == {(2, 3): "shaded"}


def test_on_a_zoomed_grid_a_finger_pans_unless_it_rests_first(browser, server):
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as phone:
        page = phone.new_page()
        visit(page, server.url, LARGE)
        screen = phone.new_cdp_session(page)

        def swipe(rest):
            box = square(page, 4, 9).bounding_box()
            points = [[{"x": box["x"] + 15 - 10 * at, "y": box["y"] + 15}] for at in range(7)]
            screen.send(
                "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points[0]}
            )
            page.wait_for_timeout(rest)
            for point in points[1:]:
                screen.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": point})
            screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

        expect(page.locator("#board")).to_have_class("board-host more-right more-below")
        swipe(rest=400)
        expect(page.locator("#board .circle")).to_have_count(3)
        swipe(rest=0)
        expect(page.locator("#board")).to_have_class(re.compile("more-left"))
        assert page.locator("#board .circle").count() == 3


def test_pause_hides_the_board_and_stops_the_timer_and_restart_resets_it(page):
    page.clock.install()
    page.reload()
    page.click("#open-settings")
    page.check("#set-timer")
    page.keyboard.press("Escape")
    page.clock.run_for(120_000)
    page.click("#timer")
    paused_at = page.inner_text("#timer")
    page.clock.run_for(60_000)
    assert page.inner_text("#timer") == paused_at and paused_at.startswith("2:")
    page.get_by_role("button", name="Play on").click()
    more(page, "#restart")
    assert page.inner_text("#timer").startswith("0:")


def test_at_320_px_no_label_is_cut_and_column_numbers_stay_apart(page, server):
    page.set_viewport_size({"width": 320, "height": 568})
    visit(page, server.url, LARGE)
    for _ in range(4):
        page.get_by_role("button", name="Zoom out").first.dispatch_event("click")
    cut = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)"
    assert page.locator(".tool span:visible").evaluate_all(cut) == []
    ends = page.locator("#board .columns span:visible").evaluate_all("""all => all.map(span => {
        const range = new Range();
        range.selectNodeContents(span);
        return [range.getBoundingClientRect().left, range.getBoundingClientRect().right];
    })""")
    assert all(after[0] - before[1] > 2 for before, after in pairwise(ends))
    page.click("#open-more")
    assert page.locator("#more-tools > :is(h2, #restart, #share)").all_inner_texts()[:3] == [
        "This game",
        "Restart",
        "Share this position",
    ]
    page.keyboard.press("Escape")
    page.click("#open-new")
    page.click("#open-editor")
    page.select_option("#rows", "17")
    assert page.locator("#editor-bar, #editor-size select").evaluate_all(cut) == []
