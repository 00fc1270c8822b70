"""A game's log, its review in the page, and what to practise."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

import deduce
from tests.support import oracle
from tests.support.player import (
    PHONE,
    answered,
    double_tap,
    full_hint,
    hold,
    marks,
    more,
    stored,
    tap,
    text_of,
    visit,
)

WITH_A_LOG = oracle.FIXTURES / "format-3/shelf-with-log.json"
(GAME,) = json.loads(WITH_A_LOG.read_text())["games"]
(SOLUTION,) = deduce.check(deduce.parse(oracle.REFERENCE)).solutions


@pytest.fixture(autouse=True)
def _on_a_phone(request):
    if "page" in request.fixturenames:
        request.getfixturevalue("page").set_viewport_size(PHONE)


def log_of(page):
    notes = (json.loads(text) for key, text in stored(page).items() if ".note." in key)
    return next(note["log"] for note in notes if note.get("log"))


def bring(page, server, *games):
    """Leaves the shelf open, with these games on it."""
    visit(page, server.url, "112/231/323")
    page.click("#open-shelf")
    shelf = json.dumps({"kind": "hitori-deduce.shelf", "format": 3, "games": games}).encode()
    page.set_input_files("#import-file", {"name": "a", "mimeType": "text/plain", "buffer": shelf})
    expect(page.locator("#games .review")).to_have_count(len(games))


def review(page, server, game):
    bring(page, server, game)
    page.click("#games .review")
    page.wait_for_selector("#review-summary:visible")


def game_of(moves, origin="player", days_ago=0):
    played = (datetime.now(UTC) - timedelta(days=days_ago)).isoformat()
    log = [[move, seconds, origin] for seconds, move in enumerate(moves)]
    fields = {"moves": moves, "made": len(moves), "metadata": {"format": 1, "log": log}}
    return GAME | fields | {"played": played}


def test_the_stored_export_has_its_times_its_hints_and_an_undone_mistake():
    (game,) = deduce.read(WITH_A_LOG)
    found = deduce.review(game)
    assert [(moment.kind, moment.square) for moment in found.moments] == [
        ("best", (3, 2)),
        ("mistake", (2, 4)),
        ("pause", (4, 1)),
    ]
    assert found.finished and "hint" in {mark.origin for mark in found.marks}
    assert [[2, 4, "shaded"]] not in GAME["moves"]


def test_the_log_keeps_every_change_with_its_time_and_origin(page, server):
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    visit(page, server.url, oracle.REFERENCE)

    def press(selector):
        # With the clock stopped, the guard against double taps would never lift.
        page.locator(selector).dispatch_event("click")
        answered(page)

    def mark(row, column):
        press(f'#board [aria-label$="row {row}, column {column}"]')

    page.clock.run_for(5000)
    mark(2, 4)
    press("#undo")
    press("#pause")
    page.clock.run_for(60_000)
    page.keyboard.press("Escape")
    press("#hint")
    page.clock.run_for(3000)
    mark(3, 2)
    mark(1, 5)
    press("#trial")
    mark(4, 4)
    press("#discard")
    page.clock.run_for(2000)
    page.reload()
    press("#restart")
    assert log_of(page) == [
        [[[2, 4, "shaded"]], 5, "player"],
        [[[2, 4, "open"]], 5, "player"],
        [[[3, 2, "shaded"]], 8, "hint"],
        [[[1, 5, "shaded"]], 8, "player"],
        [[[4, 4, "shaded"]], 8, "trial"],
        [[[4, 4, "open"]], 8, "player"],
        [[[1, 5, "open"], [3, 2, "open"]], 10, "player"],
    ]


def test_moves_that_help_makes_are_not_the_players(page, server):
    visit(page, server.url, oracle.REFERENCE)
    full_hint(page)
    page.click("#apply")
    more(page, "#routine")
    more(page, "#restart")
    more(page, "#walk")
    while not marks(page):
        page.click("#next")
    page.click("#apply")
    origins = [origin for markings, _, origin in log_of(page) if markings[0][2] != "open"]
    assert origins == ["hint"] * 3


@pytest.mark.parametrize("log", [None, [[[[9, 9, "shaded"]], 1, "player"]]])
def test_an_old_or_damaged_log_is_made_from_the_moves(page, server, log):
    review(page, server, game_of([[[3, 2, "shaded"]]]) | {"metadata": {"format": 1, "log": log}})
    expect(page.locator("#review-note")).to_contain_text("were not kept")
    expect(page.locator("#review-key")).not_to_contain_text("Pauses")
    page.keyboard.press("Escape")
    tap(page, (1, 1))
    old, new = log_of(page)
    assert old == [[[3, 2, "shaded"]], None, "player"] and new[1] >= 0


def test_a_log_waits_for_room_in_storage(page, server):
    visit(page, server.url, oracle.REFERENCE)
    page.evaluate("""() => {
        window.setItem = Storage.prototype.setItem;
        Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };
    }""")
    tap(page, (2, 4))
    page.click("#undo")
    page.evaluate("() => { Storage.prototype.setItem = window.setItem }")
    page.keyboard.press("Escape")
    assert [markings for markings, _, _ in log_of(page)] == [[[2, 4, "shaded"]], [[2, 4, "open"]]]


def test_the_command_agrees_with_the_page_even_if_the_log_fell_behind(page, server, run):
    review(page, server, GAME | {"metadata": {"format": 1, "log": GAME["metadata"]["log"][:-3]}})
    said = page.inner_text("#review-summary"), page.locator("#moments b").all_text_contents()
    page.keyboard.press("Escape")
    page.click("#open-shelf")
    with page.expect_download() as download:
        page.click("#export")
    shelf = json.loads(download.value.path().read_text())
    shelf["games"] = [game for game in shelf["games"] if game["moves"]]
    found = json.loads(run("review", "-", "--format", "json", stdin=json.dumps(shelf)).stdout)
    titles = [f"{n}{moment['title']}" for n, moment in enumerate(found["moments"], 1)]
    assert found["finished"] and said == (found["message"], titles)
    assert shelf["games"][0]["metadata"]["tally"]["families"][0]["found"] == 1


def test_a_moment_is_tried_before_it_is_told_and_the_game_is_left_alone(page, server):
    review(page, server, GAME)
    saved = {key: text for key, text in stored(page).items() if ".game." in key}
    spoken = re.compile("Ideas found, by move: 1.*Mistakes, by move: 2")
    expect(page.locator("#review-timeline")).to_have_accessible_name(spoken)
    expect(page.locator("#moments")).not_to_contain_text("sandwich")
    double_tap(page, page.locator("#first-moment"))
    heading = page.locator("#heading")
    expect(heading).to_contain_text("Your best find")
    assert marks(page) == {}
    for place, verdict in (((1, 1), "more to find"), ((5, 2), "Tap it again"), ((5, 2), "move!")):
        tap(page, place)
        expect(heading).to_contain_text(verdict)
    expect(page.locator("#text")).to_contain_text("sandwich")
    page.keyboard.press("z")
    page.click("#apply")
    assert marks(page) == {(3, 2): "shaded"}
    for expected in ("Where to look", "What to use", "The first mistake"):
        page.click("#hint-moment")
        expect(heading).to_contain_text(expected)
    expect(page.locator("#text")).to_contain_text("You shaded r2c4")
    page.go_back()
    expect(page.locator("#moments .tick")).to_have_count(1)
    expect(page.locator("#first-moment")).to_have_text("Try moment 3")
    page.go_back()
    expect(page.locator("#review")).to_be_hidden()
    expect(page.locator("#status")).to_have_text("Solved!")
    assert stored(page).items() >= saved.items() and log_of(page) == GAME["metadata"]["log"]


def test_any_idea_will_do_where_the_game_stopped(page, server):
    review(page, server, game_of([[[2, 1, "circled"]]]))
    page.get_by_role("button", name="Where you stopped").click()
    tap(page, (1, 1))
    expect(page.locator("#heading")).to_have_text("That works too!")


def test_the_replay_steps_plays_and_scrubs(page, server):
    review(page, server, GAME)
    page.click("#replay")
    for _ in range(3):
        page.click("#replay-next")
    # The first tap of the circle is passed over.
    assert marks(page) == {(3, 2): "shaded", (2, 4): "shaded", (3, 1): "circled"}
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#text")).to_have_text("r2c4 was shaded. That was a wrong mark.")
    last = len(GAME["metadata"]["log"])
    page.fill("#scrub", str(last - 2))
    page.click("#replay-play")
    expect(page.locator("#heading")).to_contain_text(f"Move {last} of {last}")
    expect(page.locator("#replay-play")).to_have_text("Watch")
    assert {place for place, mark in marks(page).items() if mark == "shaded"} == set(SOLUTION)
    page.keyboard.press("Escape")
    expect(page.locator("#review")).to_be_visible()


def test_a_slow_review_can_be_stopped_and_a_loose_puzzle_gets_its_message(page, server):
    loose = oracle.fixture("loose.txt")
    visit(page, server.url, text_of(loose.grid))
    tap(page, (1, 1))
    hold(page, "page/review")
    page.click("#open-shelf")
    page.click("#games .review")
    page.click("#stop-reviewing")
    expect(page.locator("#review")).to_be_hidden()
    page.unroute("**/page/review")
    page.click("#open-shelf")
    page.click("#games .review")
    expect(page.locator("#review-summary")).to_have_text(deduce.check(loose, repair=True).message)
    expect(page.locator("#review-solve")).to_be_hidden()


def test_the_finish_offers_a_review_in_a_frame_too(page, server):
    page.goto(f"{server.url}/?embed#p={oracle.REFERENCE}")
    tap(page, *SOLUTION)
    page.click("#open-review")
    expect(page.locator("#review-summary")).to_contain_text("Solved in")
    page.click("#first-moment")
    page.click("#exit")
    expect(page.locator("#review-practice")).to_be_hidden()
    assert not stored(page)


def test_a_weak_family_gets_its_lesson_then_a_drill_and_then_a_puzzle(page, server):
    # The games differ in their second move, so that each is imported.
    circles = [(1, 2), (2, 1), (2, 3), (2, 4), (2, 5)]
    games = [game_of([[[5, 2, "circled"]], [[*place, "circled"]]], "hint") for place in circles]
    bring(page, server, *games)
    page.click("#shelf-practice")
    expect(page.locator("#family-sandwich")).to_contain_text("Worth practising")
    expect(page.locator("#family-sandwich")).to_contain_text("Found: 0. From a hint: 5.")
    expect(page.locator("#family-bridge")).to_contain_text("Not met yet")
    page.click("#practise")
    expect(page.locator("#teach-title")).to_have_text("Repeats in a line")
    page.evaluate("""localStorage["hitori-deduce.progress"] = '{"format":1,"done":["triple"]}'""")
    page.reload()
    for title in ("Drill: Sandwich", "Practice: Repeats in a line"):
        page.click("#open-learn")
        page.click("#learn-practice")
        page.click("#practise")
        expect(page.locator("#name")).to_have_text(title)
    assert sum(url.endswith("page/review") for url in page.requests) == len(games)


def test_a_missed_position_comes_back_after_some_days_and_not_once_it_is_solved(page, server):
    bring(page, server, game_of([[[5, 2, "circled"]], [[3, 2, "shaded"]]], "hint", days_ago=3))
    page.click("#shelf-practice")
    expect(page.locator("#family-sandwich")).to_contain_text("Too little to tell")
    page.get_by_role("button", name="Try the position").click()
    expect(page.locator("#heading")).to_contain_text("An idea from a hint")
    tap(page, (5, 2), (5, 2))
    expect(page.locator("#heading")).to_have_text("That is the move!")
    page.click("#exit")
    page.click("#review-practice")
    expect(page.locator("#practise")).to_have_text("Take the lesson")
