"""What a player does on the page, served or static, and sees there."""

import re
import shutil
import subprocess

from playwright.sync_api import expect

from tests.support import oracle
from tests.support.programs import require

PHONE = {"width": 360, "height": 560}
TUTORIAL_TAPS = [(1, 2), (2, 2), (2, 2), (2, 4), (2, 2), (4, 1)]


def square(page, row, column, board="#board"):
    return page.locator(f'{board} [aria-label$="row {row}, column {column}"]')


def tap(page, *places, board="#board"):
    for place in places:
        square(page, *place, board).click()


def double_tap(page, locator):
    """Two taps on one point, with time between them for the page to change."""
    locator.click(trial=True)
    box = locator.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(60)


def marks(page):
    """Those that the board shows, which may be the coach's."""
    cells = page.locator("#board [role=gridcell]")
    labels = cells.evaluate_all("cells => cells.map(cell => cell.ariaLabel)")
    found = (
        re.fullmatch(r".*(shaded|circled),.*row (\d+), column (\d+)", label) for label in labels
    )
    return {(int(match[2]), int(match[3])): match[1] for match in found if match}


def text_of(grid):
    return "/".join(",".join(map(str, row)) for row in grid)


def link_to(position):
    """A puzzle with its marks, as it stands in a link."""
    signs = dict.fromkeys(position.shaded, "%23{}") | dict.fromkeys(position.circled, "({})")
    return text_of(
        [signs.get((r, c), "{}").format(number) for c, number in enumerate(row, 1)]
        for r, row in enumerate(position.grid, 1)
    )


def visit(page, url, position):
    """By a link, so that there is no tutorial."""
    page.goto(f"{url}/#p={position}")
    expect(page).to_have_url(f"{url}/")


def paste(page, text):
    page.click("#open-new")
    page.fill("#pasted", text)
    page.click("#load")


def play(page, text):
    paste(page, text)
    expect(page.locator("#new")).to_be_hidden()


def answered(page):
    """Waits until the coach has nothing more on its way."""
    page.locator("#card[aria-busy=false]").wait_for()


def more(page, button):
    """Presses one of the buttons that a small screen keeps under More."""
    if page.locator("#open-more").is_visible():
        page.locator("#open-more").click()
    page.locator(button).click()
    answered(page)


def full_hint(page):
    for _ in range(3):
        page.locator("#hint").click()
        answered(page)


def finish_by_hints(page, most=100):
    for _ in range(most):
        if page.locator("#status.solved").count():
            return
        full_hint(page)
        page.locator("#apply").click()
    raise AssertionError("the hints did not finish the puzzle")


def hold(page, path):
    """Leaves calls to a path unanswered, and gives the list that they gather in."""
    held = []
    page.route(f"**/{path}", lambda route: held.append(route))
    return held


def stored(page):
    return dict(
        page.evaluate("Object.entries(localStorage).filter(([key]) => /^hitori/.test(key))")
    )


def journey_in_firefox(url):
    firefox, node = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("node")
    driver = (oracle.ROOT / ".ci/node_modules/puppeteer-core").exists()
    require(firefox and node and driver, "Firefox and puppeteer-core, which .ci/programs installs")
    command = [node, oracle.ROOT / "tests/support/firefox_journey.cjs", firefox, url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, done.stderr
