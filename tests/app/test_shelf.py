"""No saved game is lost: the page's shelf, in a real browser."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import oracle
from tests.support.player import marks, play, square, stored, tap

FIRST, SECOND, THIRD = oracle.REFERENCE, "112/231/323", "1123/2341/3412/4234"
NAMES = {FIRST: "5 by 5", SECOND: "3 by 3", THIRD: "4 by 4"}
GAME_KEY = "hitori-deduce.game."
FORMAT_1 = (oracle.FIXTURES / "format-1/saved-game.json").read_text()
FORMAT_1_MARKS = {(5, 2): "circled", (3, 2): "shaded", (3, 1): "circled"}
FORMAT_2 = oracle.FIXTURES / "format-2"
OLD_SLOTS = {
    "hitori-deduce.game": FORMAT_1,
    "hitori-deduce.previous": FORMAT_1.replace("Saved", "Before").replace('"made":3', '"made":1'),
    "hitori-deduce.unreadable": '{"format": 7}',
}

STORAGE_OFF = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); },
})"""
DEAF_TO_OTHER_TABS = """for (const type of ["storage", "visibilitychange"]) {
  addEventListener(type, (event) => event.stopImmediatePropagation(), true);
}"""
FILL_STORAGE = """() => {
  localStorage.setItem("rest", "");
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    const key = size > 64 ? `filler ${size}` : "rest";
    try {
      localStorage.setItem(key, (localStorage[key] ?? "") + "x".repeat(size));
    } catch {}
  }
}"""
MAKE_ROOM = """for (const key of Object.keys(localStorage)) {
  if (key.startsWith("filler")) localStorage.removeItem(key);
}"""


@pytest.fixture
def new_tab(page):
    """Opens another tab of the same browser, in which no script may fail either."""
    errors = []

    def opened(script=None):
        tab = page.context.new_page()
        tab.on("pageerror", lambda error: errors.append(str(error)))
        if script:
            tab.add_init_script(script)
        return tab

    yield opened
    assert not errors


@pytest.fixture
def follow(server):
    def follow_link(tab, grid):
        tab.goto(f"{server.url}/#p={grid}")
        shows(tab, NAMES[grid])
        expect(tab).to_have_url(f"{server.url}/")
        return tab

    return follow_link


@pytest.fixture
def visit_with(page, server):
    """Opens the page in a browser that has these things in its storage."""

    def visit(items, full=False):
        page.goto(f"{server.url}/static/style.css")
        page.evaluate("items => Object.assign(localStorage, items) && null", items)
        if full:
            page.evaluate(FILL_STORAGE)
        page.goto(server.url)

    # `visit` first opens a style sheet, which names no icon; a missing one would log an error.
    page.route("**/favicon.ico", lambda route: route.fulfill(body=""))
    return visit


def shows(tab, name, shaded=None):
    expect(tab.locator("#name")).to_have_text(name)
    if shaded is not None:
        expect(tab.get_by_role("gridcell", name=", shaded")).to_have_count(len(shaded))
        assert marks(tab) == dict.fromkeys(shaded, "shaded")


def saves(tab):
    return [json.loads(text) for key, text in stored(tab).items() if key.startswith(GAME_KEY)]


def histories(tab):
    return sorted([tuple(move[0][:2]) for move in save["moves"]] for save in saves(tab))


def open_shelf(tab):
    tab.click("#open-shelf")
    return tab.locator("#games .title")


def pick(tab, name):
    tab.get_by_role("button", name=re.compile(f"^{name} ")).click()


def export(tab, button="#export"):
    with tab.expect_download() as download:
        tab.click(button)
    assert re.fullmatch(r"hitori-shelf-[\d-]{10}\.json", download.value.suggested_filename)
    return json.loads(Path(download.value.path()).read_text(encoding="utf-8"))


def bring(tab, content):
    text = content if isinstance(content, str) else json.dumps(content)
    file = {"name": "shelf.json", "mimeType": "application/json", "buffer": text.encode()}
    tab.set_input_files("#import-file", file)
    return expect(tab.locator("#shelf-news"))


def shelf_file():
    return json.loads((FORMAT_2 / "shelf.json").read_text(encoding="utf-8"))


def test_links_push_no_game_out_and_back_and_forward_go_through_them(page, follow):
    tap(follow(page, FIRST), (3, 2), (1, 5), (4, 1))
    tap(follow(page, SECOND), (1, 1))
    follow(page, THIRD)
    page.go_back()
    shows(page, "3 by 3", [(1, 1)])
    page.go_back()
    shows(page, "5 by 5", [(3, 2), (1, 5), (4, 1)])
    page.go_forward()
    shows(page, "3 by 3", [(1, 1)])
    expect(open_shelf(page)).to_have_text(["4 by 4", "3 by 3", "5 by 5"])
    row = page.locator("#games li").last
    expect(row).to_contain_text(re.compile(r"3 moves, \d+% done"))
    expect(row.locator("time")).to_have_text(re.compile(r"\w+ \d+, \d+:\d\d"))
    expect(row.locator(".thumbnail .shade")).to_have_count(3)
    pick(page, "5 by 5")
    shows(page, "5 by 5", [(3, 2), (1, 5), (4, 1)])
    page.go_back()
    shows(page, "3 by 3", [(1, 1)])


def test_the_same_link_goes_back_to_its_game(page, follow, new_tab):
    tap(follow(page, FIRST), (3, 2))
    shows(follow(page, FIRST), "5 by 5", [(3, 2)])
    expect(page.locator("#text")).to_contain_text("as you left it")
    shows(follow(new_tab(), FIRST), "5 by 5", [(3, 2)])
    assert histories(page) == [[(3, 2)]]
    page.goto(f"{page.url}#p=%23{FIRST}")
    shows(page, "5 by 5", [(1, 1)])
    assert histories(page) == [[], [(3, 2)]]


def test_a_link_that_does_not_open_costs_nothing(page, follow, new_tab, server):
    tap(follow(page, FIRST), (3, 2))
    page.goto(f"{server.url}/#p=12/2%2")
    expect(page.locator("#text")).to_contain_text("That link is damaged or cut off.")
    tab = new_tab()
    tab.route("**/api/parse", lambda route: route.abort(), times=1)
    tab.goto(f"{server.url}/#p=aab/bca/cbc")
    expect(tab.locator("#text")).to_contain_text("cannot be reached")
    shows(tab, "5 by 5", [(3, 2)])
    tab.reload()
    shows(tab, "3 by 3")


def test_a_typed_grid_is_saved_before_any_move(page, follow, new_tab):
    play(follow(page, FIRST), SECOND)
    play(page, THIRD)
    assert sorted(len(save["puzzle"]["grid"]) for save in saves(page)) == [3, 4, 5]
    page.go_back()
    shows(page, "3 by 3")
    tab = new_tab()
    tab.goto(page.url)
    shows(tab, "3 by 3")


def test_drills_are_not_shelved_and_displace_nothing(page, follow, new_tab):
    tap(follow(page, FIRST), (3, 2))
    for drill in (SECOND, THIRD):
        grid = [list(map(int, row)) for row in drill.split("/")]
        answer = {"grid": grid}
        page.route("**/page/drill", lambda route, _, answer=answer: route.fulfill(json=answer))
        page.click("#open-learn")
        page.click("#stop-sandwich")
        page.click("#drill")
        expect(page.locator("#board [role=gridcell]")).to_have_count(len(grid) ** 2)
        tap(page, (1, 1))
    page.reload()
    shows(page, "Drill: Sandwich", [(1, 1)])
    tab = new_tab()
    tab.goto(page.url)
    shows(tab, "5 by 5", [(3, 2)])
    assert histories(page) == [[(3, 2)]]


def test_two_tabs_keep_their_own_games(page, follow, new_tab):
    tap(follow(page, FIRST), (3, 2))
    tab = follow(new_tab(), SECOND)
    tap(tab, (1, 1))
    tap(page, (1, 5))
    for each in (page, tab):
        each.reload()
    shows(page, "5 by 5", [(3, 2), (1, 5)])
    shows(tab, "3 by 3", [(1, 1)])
    page.click("#hint")
    expect(page.locator("#hint")).to_have_text("Tell me more")
    titles = open_shelf(page)
    follow(tab, THIRD)
    expect(titles).to_have_count(3)
    expect(page.locator("#hint")).to_have_text("Tell me more")


def test_two_tabs_on_one_game_follow_each_other(page, follow, new_tab):
    follow(page, FIRST)
    tab = follow(new_tab(), FIRST)
    tap(page, (3, 2))
    shows(tab, "5 by 5", [(3, 2)])
    tap(tab, (1, 5))
    shows(page, "5 by 5", [(3, 2), (1, 5)])
    page.click("#undo")
    tap(page, (4, 1))
    expect(square(tab, 4, 1)).to_have_accessible_name(re.compile("shaded"))
    shows(tab, "5 by 5", [(3, 2), (4, 1)])
    assert histories(tab) == [[(3, 2), (4, 1)]]


@pytest.mark.parametrize("at_once", [False, True], ids=["one-asleep", "both-at-once"])
def test_two_tabs_that_part_ways_keep_both_games(page, follow, new_tab, at_once):
    follow(page, FIRST)
    tab = follow(new_tab(DEAF_TO_OTHER_TABS), FIRST)
    if at_once:
        # This tab writes before the other's write has reached it.
        tab.evaluate("old => { Storage.prototype.getItem = key => old[key] ?? null }", stored(tab))
    tap(page, (3, 2))
    tap(tab, (1, 5))
    expect((page if at_once else tab).locator("#text")).to_contain_text("Both versions")
    for each, place in ((page, (3, 2)), (tab, (1, 5))):
        each.reload()
        shows(each, "5 by 5", [place])
    assert histories(page) == [[(1, 5)], [(3, 2)]]


def test_a_tab_that_repeats_the_others_move_makes_no_copy(page, follow, new_tab):
    follow(page, FIRST)
    tab = follow(new_tab(DEAF_TO_OTHER_TABS), FIRST)
    tap(page, (3, 2), (1, 5))
    tap(tab, (3, 2))
    shows(tab, "5 by 5", [(3, 2), (1, 5)])
    assert histories(tab) == [[(3, 2), (1, 5)]]


def test_deleting_and_undoing_it_by_keyboard(page, follow, new_tab):
    tap(follow(page, FIRST), (3, 2))
    tab = follow(new_tab(), FIRST)
    follow(page, SECOND)
    before = saves(page)
    open_shelf(page)
    page.get_by_role("button", name="Delete 5 by 5, 1 move").press("Enter")
    expect(page.get_by_role("button", name="Undo deleting 5 by 5")).to_be_focused()
    expect(tab.locator("#text")).to_contain_text("was deleted")
    assert histories(page) == [[]]
    page.keyboard.press("Enter")
    assert sorted(saves(page), key=str) == sorted(before, key=str)
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(page.locator("#open-shelf")).to_be_focused()
    page.go_back()
    expect(page.locator("#text")).to_contain_text("no longer on your shelf")
    tap(tab, (1, 5))
    assert histories(tab) == [[], [(3, 2), (1, 5)]]


def test_full_storage_is_reported_and_saving_resumes_when_there_is_room(page, follow):
    page.set_viewport_size({"width": 360, "height": 560})
    follow(page, THIRD)
    follow(page, FIRST).evaluate(FILL_STORAGE)
    tap(page, (3, 2), (1, 5))
    warning = page.get_by_role("alert").filter(has_text="storage is full")
    expect(warning).to_be_in_viewport(ratio=1)
    page.reload()
    shows(page, "5 by 5", [(3, 2), (1, 5)])
    assert [game["made"] for game in export(page, "#export-unsaved")["games"]] == [2, 0]
    open_shelf(page)
    expect(page.locator("#games li").first).to_contain_text("Not saved")
    page.get_by_role("button", name="Delete 4 by 4").click()
    expect(page.locator("#unsaved")).to_be_hidden()
    assert histories(page) == [[(3, 2), (1, 5)]]


def test_unsaved_moves_survive_another_tab_saving_the_same_game(page, follow, new_tab):
    follow(page, FIRST).evaluate(FILL_STORAGE)
    tap(page, (3, 2))
    expect(page.locator("#unsaved")).to_be_visible()
    page.evaluate(MAKE_ROOM)
    tap(follow(new_tab(), FIRST), (1, 5))
    expect(page.locator("#text")).to_contain_text("Both versions")
    assert histories(page) == [[(1, 5)], [(3, 2)]]


def test_with_storage_off_play_and_export_go_on(page, follow):
    page.add_init_script(STORAGE_OFF)
    tap(follow(page, FIRST), (3, 2))
    expect(page.get_by_role("alert").filter(has_text="storage is off")).to_be_in_viewport()
    tap(follow(page, SECOND), (1, 1))
    page.reload()
    shows(page, "3 by 3", [(1, 1)])
    page.go_back()
    shows(page, "5 by 5", [(3, 2)])
    games = export(page, "#export-unsaved")["games"]
    assert [game["moves"] for game in games] == [[[[1, 1, "shaded"]]], [[[3, 2, "shaded"]]]]


def test_importing_merges_and_never_overwrites(page, follow):
    tap(follow(page, FIRST), (3, 2))
    open_shelf(page)
    exported = export(page)
    page.keyboard.press("Escape")
    tap(page, (1, 5))
    open_shelf(page)
    bring(page, exported).to_have_text("Added 0 games. You already had 1.")
    exported["games"][0]["moves"].append([[4, 1, "shaded"]])
    bring(page, exported).to_have_text("Added 1 game.")
    bring(page, exported).to_have_text("Added 0 games. You already had 1.")
    assert histories(page) == [[(3, 2), (1, 5)], [(3, 2), (4, 1)]]
    shows(page, "5 by 5", [(3, 2), (1, 5)])


def test_a_bad_file_is_refused_and_a_damaged_game_left_out(page, follow, tmp_path):
    titles = open_shelf(follow(page, SECOND))
    good, before = shelf_file(), stored(page)
    for content, message in (
        (json.dumps(good)[:-40], "damaged or cut off"),
        ("", "not an exported shelf"),
        (good | {"games": 3}, "damaged or cut off"),
        ('{"grid": [[1, 2], [2, 1]]}', "not an exported shelf"),
        (good | {"format": 4}, "from a later version"),
    ):
        bring(page, content).to_contain_text(message)
    (tmp_path / "large.json").write_bytes(bytes(20_000_001))
    page.set_input_files("#import-file", tmp_path / "large.json")
    expect(page.locator("#shelf-news")).to_contain_text("over 20 MB")
    assert stored(page) == before
    game, markup = good["games"][0], "<img src=x><b>bold"
    puzzle = game["puzzle"]
    damaged = [
        None,
        game | {"moves": [[[9, 9, "shaded"]]], "made": 1},
        game | {"made": 99},
        game | {"played": "lately"},
        game | {"puzzle": puzzle | {"grid": [[1, 2], [1]]}},
        game | {"puzzle": puzzle | {"labels": [[1, markup]]}},
        game | {"puzzle": puzzle | {"title": {}}},
    ]
    games = [*damaged, game | {"puzzle": puzzle | {"title": markup}}]
    bring(page, good | {"games": games, "unreadable": []}).to_have_text(
        "Added 1 game. Left out 7 damaged games."
    )
    expect(titles.filter(has_text=markup)).to_have_count(1)
    pick(page, markup)
    shows(page, markup)


def test_a_long_shelf_is_listed_a_part_at_a_time(page, follow):
    titles = open_shelf(follow(page, SECOND))
    game = shelf_file()["games"][0] | {"moves": [], "made": 0}
    games = [game | {"puzzle": {"grid": [[n, 1], [1, 1]]}} for n in range(40)]
    bring(page, shelf_file() | {"games": games, "unreadable": []}).to_have_text("Added 40 games.")
    expect(titles).to_have_count(30)
    page.click("#more-games")
    expect(titles).to_have_count(41)
    expect(page.locator("#games .game").nth(30)).to_be_focused()


def has_the_old_games(page):
    shows(page, "Saved")
    assert marks(page) == FORMAT_1_MARKS
    expect(open_shelf(page)).to_have_text(["Saved", "Before", "Unreadable save"])
    exported = export(page)
    assert exported["unreadable"] == ['{"format": 7}']
    for game, text in zip(exported["games"], OLD_SLOTS.values(), strict=False):
        assert game.items() >= (json.loads(text) | {"format": 3}).items()
    page.keyboard.press("Escape")


def test_saves_of_format_1_migrate_whole(page, visit_with):
    visit_with(OLD_SLOTS)
    has_the_old_games(page)
    assert not OLD_SLOTS.keys() & stored(page).keys()
    page.click("#redo")
    assert marks(page) == FORMAT_1_MARKS | {(1, 1): "shaded"}


def test_an_interrupted_migration_neither_copies_twice_nor_undoes_play(page, visit_with):
    visit_with(OLD_SLOTS)
    page.click("#redo")
    # As if the tab had closed after the copies were made, and before the slots were emptied.
    visit_with(OLD_SLOTS)
    shows(page, "Saved")
    assert marks(page)[1, 1] == "shaded"
    assert len(saves(page)) == 3 and not OLD_SLOTS.keys() & stored(page).keys()


def test_with_storage_full_the_old_slots_stay_until_there_is_room(page, visit_with):
    visit_with(OLD_SLOTS, full=True)
    has_the_old_games(page)
    assert stored(page) == OLD_SLOTS
    page.evaluate(MAKE_ROOM)
    page.click("#redo")
    expect(page.locator("#unsaved")).to_be_hidden()
    assert len(saves(page)) == 3 and not OLD_SLOTS.keys() & stored(page).keys()


def test_what_cannot_be_read_is_kept_and_what_can_is_rescued(page, visit_with):
    later = {f"{GAME_KEY}later": '{"format": 4}'}
    visit_with({"hitori-deduce.game": FORMAT_1[:99], "hitori-deduce.unreadable": FORMAT_1} | later)
    shows(page, "Saved")
    open_shelf(page)
    assert set(export(page)["unreadable"]) == {FORMAT_1[:99], '{"format": 4}'}
    assert stored(page).items() >= later.items()


def test_stored_data_of_format_2_opens_whole(page, visit_with):
    items = json.loads((FORMAT_2 / "storage.json").read_text(encoding="utf-8"))
    visit_with(items)
    shows(page, "Saved")
    assert marks(page) == FORMAT_1_MARKS
    assert stored(page) == items
    page.click("#redo")
    assert marks(page)[1, 1] == "shaded"
    expect(open_shelf(page)).to_have_count(3)
    pick(page, "数独 1")
    expect(square(page, 1, 1)).to_have_accessible_name("a, shaded, row 1, column 1")


def test_an_export_of_format_2_opens_whole(page, follow):
    open_shelf(follow(page, SECOND))
    file = shelf_file()
    bring(page, file).to_have_text("Added 3 games.")
    exported = export(page)
    assert exported["unreadable"] == file["unreadable"]
    upgraded = [game | {"format": 3} for game in file["games"]]
    assert [game for game in exported["games"] if game in upgraded] == upgraded


def test_an_export_brings_back_the_trial_the_timer_and_the_path(page, server):
    progress = {"format": 1, "done": ["rules"], "welcomed": True}
    page.goto(server.url)
    page.click("#skip")
    page.click("#open-settings")
    page.check("#set-timer")
    page.keyboard.press("Escape")
    page.click("#trial")
    tap(page, (1, 1))
    page.evaluate("text => { localStorage['hitori-deduce.progress'] = text }", json.dumps(progress))
    expect(page.locator("#timer")).not_to_have_text("0:00")
    open_shelf(page)
    exported = export(page)
    with page.context.browser.new_context() as fresh:
        tab = fresh.new_page()
        tab.goto(server.url)
        tab.click("#skip")
        titles = open_shelf(tab)
        bring(tab, exported).to_have_text("Added 1 game.")
        expect(titles).to_have_text(["Level 1"])
        tab.keyboard.press("Escape")
        expect(square(tab, 1, 1)).to_have_accessible_name(re.compile("shaded, in the trial"))
        expect(tab.locator("#timer")).to_be_visible()
        assert tab.inner_text("#timer") != "0:00"
        assert json.loads(stored(tab)["hitori-deduce.progress"]) == progress


def test_a_second_tab_sees_that_a_trial_was_kept(page, follow, new_tab):
    follow(page, FIRST).click("#trial")
    tap(page, (1, 1))
    other = follow(new_tab(), FIRST)
    expect(other.locator("#discard")).to_be_visible()
    page.click("#keep")
    expect(other.locator("#discard")).to_be_hidden()
    shows(other, "5 by 5", [(1, 1)])


def test_the_shelf_tells_apart_large_grids_and_shared_positions(page, server):
    large = "/".join(",".join(str(row * column % 9 + 1) for column in range(9)) for row in range(9))
    for position in large, "%23" + FIRST:
        page.goto(f"{server.url}/#p={position}")
        expect(page).to_have_url(f"{server.url}/")
    open_shelf(page)
    shared, unplayed = page.locator("#games .game").all()
    expect(shared).to_contain_text("% done")
    assert unplayed.locator(".thumbnail circle").count() > 9


def test_storage_is_asked_to_persist_and_safari_gets_advice(page, follow):
    page.add_init_script("""Object.defineProperty(navigator, "vendor", { value: "Apple Computer" });
        navigator.storage.persist = async () => {
            window.asked = (window.asked ?? 0) + 1;
            return false;
        }""")
    follow(page, FIRST)
    assert page.evaluate("window.asked") is None
    tap(page, (1, 1), (3, 2))
    assert page.evaluate("window.asked") == 1
    open_shelf(page)
    expect(page.locator("#shelf-state")).to_contain_text("Home Screen")


def test_a_stored_export_with_a_trial_and_settings_opens(page, follow):
    open_shelf(follow(page, SECOND))
    page.set_input_files("#import-file", oracle.FIXTURES / "format-3/shelf-with-values.json")
    page.locator("#games li > button:first-child", has_text="Level 1").click()
    expect(square(page, 3, 3)).to_have_accessible_name(re.compile("shaded, in the trial"))
    expect(square(page, 1, 1)).to_have_accessible_name(re.compile("shaded, row"))
    expect(page.locator("#timer")).to_be_visible()
