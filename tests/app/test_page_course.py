"""The first visit, and the course of lessons, drills and levels."""

import re

import pytest
from playwright.sync_api import expect

import deduce
from deduce.web.files import FOLDER
from techniques.catalogue import CATALOGUE
from tests.support import oracle
from tests.support.player import PHONE, TUTORIAL_TAPS, full_hint, marks, square, stored, tap, visit

CHAPTERS = (FOLDER / "course/levels.js").read_text().split('name: "')[1:]
STILL_LOADING = """export const watchCoach = (tell) => tell({ state: "loading", share: 0.4 });
export const send = () => new Promise(() => {});"""


def levels_in(chapter):
    found = re.findall(r'grade: ([\d.]+),\s+solved:\s+"(.*?)"', chapter)
    return [(float(grade), deduce.parse(text, layout="bare")) for grade, text in found]


def test_each_level_is_solved_by_what_was_taught_and_every_technique_has_a_lesson():
    taught = []
    for chapter in CHAPTERS:
        taught += re.findall(r'"(.*?)"', re.search(r"lessons: \[(.*?)\]", chapter, re.S)[1])
        assert levels_in(chapter)
        for _, solved in levels_in(chapter):
            explanation = deduce.explain(solved.with_marks(), only=taught, route="short")
            assert (explanation.status, explanation.solutions) == ("solved", (solved.shaded,))
    assert sorted(taught) == sorted(t.name for t in CATALOGUE if t.is_taught)


def test_each_level_shows_the_grade_that_rate_gives():
    for grade, solved in (level for chapter in CHAPTERS for level in levels_in(chapter)):
        assert deduce.rate(solved.with_marks()).grade == grade


def test_a_first_visit_teaches_and_plays_while_the_coach_loads(page, server):
    page.set_viewport_size(PHONE)
    page.route(
        "**/transport.js",
        lambda route: route.fulfill(body=STILL_LOADING, content_type="text/javascript"),
    )
    page.goto(server.url)
    page.reload()
    task = page.locator("#tutorial-task")
    tap(page, (3, 3), board="#tutorial")
    expect(task).to_contain_text("Not that one")
    tap(page, *TUTORIAL_TAPS[:2], board="#tutorial")
    expect(task).to_contain_text("breaks the rule")
    tap(page, *TUTORIAL_TAPS[2:-1], (2, 1), board="#tutorial")
    expect(square(page, 1, 1, "#tutorial")).to_have_accessible_name(re.compile("cut off"))
    expect(task).to_be_in_viewport(ratio=0.99)
    square(page, *TUTORIAL_TAPS[-1], "#tutorial").press("Space")
    expect(page.locator("#tutorial-heading")).to_have_text("Solved!")
    page.keyboard.press("Enter")
    expect(page.locator("#loading")).to_have_js_property("value", 0.4)
    page.click("#hint")
    expect(page.locator("#waiting")).to_contain_text("still loading")
    tap(page, *levels_in(CHAPTERS[0])[0][1].shaded)
    expect(page.locator("#status")).to_have_text("Solved!")
    page.click("#onward")
    page.reload()
    expect(page.locator("#name")).to_have_text("Level 2")
    expect(page.locator("#tutorial")).to_be_hidden()
    assert '["rules","start-1"]' in stored(page)["hitori-deduce.progress"]


def test_a_skipped_tutorial_stays_away_and_on_offer(page, server):
    page.goto(server.url)
    page.click("#skip")
    page.wait_for_function("() => localStorage['hitori-deduce.progress']")
    page.reload()
    page.get_by_role("button", name="Show me how to play").click()
    expect(page.locator("#tutorial-heading")).to_contain_text("Rule 1")


def test_a_drill_says_when_it_is_done_and_leads_back(page, server):
    visit(page, server.url, oracle.REFERENCE)
    tap(page, (3, 2))
    page.click("#open-learn")
    page.click("#stop-sandwich")
    page.click("#drill")
    expect(page.locator("#name")).to_have_text("Drill: Sandwich")
    full_hint(page)
    page.click("#apply")
    expect(page.locator("#heading")).to_have_text("Done, with help")
    assert "hitori-deduce.progress" not in stored(page)
    with page.expect_response("**/page/drill") as drill:
        page.click("#drill-again")
    expect(page.locator("#heading")).to_contain_text("Find one move")
    goal = drill.value.json()["drill"]["goal"][0]
    tap(page, goal)
    expect(page.locator("#heading")).to_contain_text("Not that mark")
    tap(page, goal)
    expect(page.locator("#heading")).to_have_text("Drill done")
    page.click("#leave-drill")
    assert marks(page) == {(3, 2): "shaded"}
    page.click("#open-learn")
    expect(page.locator("#stop-sandwich")).to_have_accessible_name(re.compile("Done$"))


@pytest.mark.parametrize("name", ["twin-shading", "triple", "either-twin", "bridge", "what-if"])
def test_a_drills_goal_has_its_hint(server, name):
    drill = server.client.post("/page/drill", json={"technique": name}).json()
    step = next(s for s in deduce.hint(deduce.Puzzle(**drill)).steps if s.technique == name)
    goal = drill["drill"]["goal"]
    assert goal is None if name == "what-if" else {*step.shade, *step.circle} <= {*map(tuple, goal)}
