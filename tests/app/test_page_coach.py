"""What the coach does about wrong marks, loose puzzles and questions about one square."""

from playwright.sync_api import expect

import deduce
from techniques.family_lessons import FAMILY_LESSONS
from tests.support import oracle
from tests.support.player import answered, full_hint, marks, more, square, tap, text_of, visit


def test_routine_moves_do_not_spread_a_wrong_mark(page, server):
    visit(page, server.url, oracle.REFERENCE)
    tap(page, (2, 4))
    more(page, "#routine")
    assert marks(page) == {(2, 4): "shaded"}
    page.click("#find-mistake")
    expect(page.locator("#text")).to_have_text("1 mark is wrong.")


def test_in_a_trial_routine_moves_go_ahead_and_say_if_they_break_a_rule(page, server):
    visit(page, server.url, oracle.REFERENCE)
    page.click("#trial")
    tap(page, (5, 2))
    more(page, "#routine")
    expect(page.locator("#text")).to_contain_text("break a rule")
    assert len(marks(page)) > 3


def test_several_solutions_are_shown_first_and_the_suspect_stays(page, server):
    loose = oracle.fixture("loose.txt")
    verdict = deduce.check(loose, repair=True)
    (change,) = verdict.repairs[0].changes
    visit(page, server.url, text_of(loose.grid))
    page.click("#hint")
    expect(page.locator("#hint")).to_have_text("Hint anyway")
    assert not page.locator("#board .area").count()
    assert page.locator("#board .evidence").count() == len(verdict.undecided)
    for _ in range(3):
        page.click("#hint")
        answered(page)
        expect(page.locator("#note")).to_contain_text("r{}c{} may be".format(*change.square))
        assert page.locator("#board .query").count() == page.locator("#offers .main").count() == 1
        assert "solution" not in page.inner_text("#text")
    page.click("#apply")
    assert "may be mistyped" in square(page, *change.square).get_attribute("aria-label")


def test_a_search_that_was_stopped_is_told_with_the_verdict(page, server):
    loose = deduce.parse("1234/2341/3412/4122")
    verdict = deduce.check(loose, repair=True, work_limit=500)
    page.route("**/api/check", lambda route: route.fulfill(json=verdict.model_dump(mode="json")))
    visit(page, server.url, text_of(loose.grid))
    page.click("#hint")
    expect(page.locator("#text")).to_contain_text("several solutions")
    expect(page.locator("#note")).to_contain_text("mistyped number was stopped early")


def test_why_says_which_square_it_answers(page, server):
    visit(page, server.url, oracle.REFERENCE)
    square(page, 1, 3).press("w")
    expect(page.locator("#text")).to_have_text("r1c3 must be shaded. Here is why.")
    assert "framed" in square(page, 1, 3).get_attribute("aria-label")
    while page.get_attribute("#next", "aria-disabled") == "false":
        page.click("#next")
        expect(page.locator("#whose")).to_have_text("Why r1c3?")


def test_going_back_is_offered_throughout_and_undoes_a_whole_double_tap(page, server):
    visit(page, server.url, oracle.REFERENCE)
    tap(page, (1, 1), (3, 2), (3, 2), (5, 3))
    full_hint(page)
    while page.get_attribute("#next", "aria-disabled") == "false":
        page.click("#next")
    page.click("#rewind")
    expect(page.locator("#text")).to_contain_text("Back 3 moves")
    assert marks(page) == {(1, 1): "shaded"}


def test_a_tap_on_the_way_to_a_circle_is_not_marked_wrong_at_once(page, server):
    page.clock.install()
    visit(page, server.url, oracle.REFERENCE)
    page.click("#open-settings")
    with page.expect_response("**/api/check"):
        page.select_option("#set-errors", "wrong")
    page.keyboard.press("Escape")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    tap(page, (2, 4))
    expect(page.locator("#status")).to_contain_text("twins left")
    page.clock.run_for(1000)
    expect(page.locator("#status")).to_have_text("1 mark is wrong.")


def test_a_long_answer_to_why_says_so_and_can_be_skipped(page, server):
    puzzle = deduce.parse(FAMILY_LESSONS["repeats"].example)
    answers = {p: deduce.hint(puzzle, why=p).steps for p in oracle.places(puzzle.grid)}
    place = max(answers, key=lambda place: len(answers[place]))
    visit(page, server.url, text_of(puzzle.grid))
    square(page, *place).press("w")
    expect(page.locator("#text")).to_contain_text(f"It takes {len(answers[place])} steps.")
    page.click("#last-step")
    expect(page.locator("#heading")).to_contain_text(f"{len(answers[place])}. ")
