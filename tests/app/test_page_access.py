"""Accessibility of the page and the one-file walkthrough: axe-core, the dark theme, use without
scripts, and Firefox."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

import deduce
from deduce.render.html import html_of
from deduce.render.shapes import DARK, LIGHT
from deduce.render.tutorial import PENCIL_KEY, tutorial_of
from tests.support import oracle, page_tour
from tests.support.player import (
    PHONE,
    TUTORIAL_TAPS,
    full_hint,
    journey_in_firefox,
    more,
    paste,
    tap,
    text_of,
    visit,
)
from tests.support.programs import require

PACKAGES = oracle.ROOT / ".ci/node_modules"
WHAT_IF = oracle.fixture("what-if.txt")
VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
  ({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`))"""


@pytest.fixture
def violations(page):
    axe = PACKAGES / "axe-core/axe.min.js"
    require(axe.exists(), "axe-core, which .ci/programs installs")

    def found():
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe.read_text(encoding="utf-8"))
        return page.evaluate(VIOLATIONS)

    return found


def screens(page, url):
    """Opens every screen in turn, and yields each one's name while it is showing."""
    page.goto(url)
    yield "tutorial"
    tap(page, *TUTORIAL_TAPS, board="#tutorial")
    page.click("#tutorial-done")
    page.click("#trial")
    page.click("#find")
    tap(page, (1, 1), (1, 2))
    yield "a trial with a broken rule"
    for opener in ("#open-more", "#open-shelf", "#open-settings", "#open-learn"):
        if page.is_visible(opener):
            page.click(opener)
            page.wait_for_selector("dialog[open]")
            yield opener
            page.keyboard.press("Escape")
    more(page, "#open-rules")
    yield "rules"
    visit(page, url, text_of(WHAT_IF.grid))
    full_hint(page)
    yield "the coach's board"
    page.click("#lesson")
    page.wait_for_selector("#teach[open]")
    yield "lesson"
    page.keyboard.press("Escape")
    yield from page_tour.review(page, url)
    page.reload()
    paste(page, "12/21\n2 2\n1 2\n2 1")
    page.wait_for_selector("#choices button")
    yield "new"
    page.click("#open-editor")
    yield "editor"
    page.click("#open-finish")
    yield "fill the blanks"
    Image.new("RGB", (300, 200), "tan").save(blank := io.BytesIO(), "PNG")
    page.set_input_files(
        "#file", {"name": "a.png", "mimeType": "image/png", "buffer": blank.getvalue()}
    )
    page.wait_for_selector("#read-again")
    yield "a picture's corners"
    page.goto(f"{url}/?embed#p=%231,1/2,3")
    yield "embedded and solved"


def test_axe_finds_nothing_on_any_screen(page, server, violations):
    def in_both_themes():
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            yield from ((scheme, violation) for violation in violations())

    page.set_viewport_size(PHONE)
    found = {screen: list(in_both_themes()) for screen in screens(page, server.url)}
    page.set_viewport_size({"width": 1280, "height": 720})
    visit(page, server.url, oracle.REFERENCE)
    found["desktop"] = list(in_both_themes())
    assert not {screen: faults for screen, faults in found.items() if faults}


@pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])
def test_a_shade_is_dark_and_a_supposed_one_is_faint(palette):
    shade, pencil, square = (
        sum(bytes.fromhex(palette[k][1:])) for k in ("shade", "pencil", "square")
    )
    assert shade + 100 < pencil < square - 90 and PENCIL_KEY.startswith("Faint shades")


@pytest.fixture
def walkthrough(tmp_path):
    file = tmp_path / "walk.html"
    file.write_text(html_of(tutorial_of(deduce.explain(WHAT_IF), None, "full")), encoding="utf-8")
    return file.as_uri()


def test_the_walkthrough_is_dark_in_the_dark_theme(page, walkthrough, violations):
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(PHONE)
    page.goto(f"{walkthrough}#step-1")
    stage = page.locator("#stage").bounding_box()
    assert page.locator("#step-1").bounding_box()["y"] >= stage["y"] + stage["height"]
    page.goto(f"{walkthrough}#end")
    for style, colour in (("shade", "shade"), ("paper", "square")):
        fill = "rgb({}, {}, {})".format(*bytes.fromhex(DARK[colour][1:]))
        expect(page.locator(f"#picture .{style}").first).to_have_css("fill", fill)
    assert not violations()


def test_the_walkthrough_reads_without_scripts(browser, walkthrough):
    with browser.new_context(java_script_enabled=False, viewport=PHONE) as context:
        page = context.new_page()
        page.goto(walkthrough)
        words, steps = page.inner_text("#steps"), deduce.explain(WHAT_IF).steps
        assert all(step.beats[-1].text in words for step in steps) and "framed" not in words
        assert page.locator("section:has(svg:visible)").count() == len(steps) + 1
        expect(page.locator("#next")).to_be_hidden()


@pytest.mark.browser
def test_the_main_journey_in_firefox(server):
    journey_in_firefox(server.url)
