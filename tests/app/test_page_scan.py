"""Reading a puzzle from a picture on the page."""

import io
from base64 import b64encode
from dataclasses import replace
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support import oracle
from tests.support.player import PHONE, finish_by_hints, marks, visit
from training import games
from training.styles import Style

PUZZLE = games.game(6, Random(2))
GIVE = """([kind, content]) => {
    const carried = new DataTransfer();
    const bytes = Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
    carried.items.add(new File([bytes], "picture.png", { type: "image/png" }));
    const options = { clipboardData: carried, dataTransfer: carried, cancelable: true };
    dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""


@pytest.fixture
def page(page, server):
    page.set_viewport_size(PHONE)
    visit(page, server.url, oracle.REFERENCE)
    return page


def as_file(image):
    image.save(file := io.BytesIO(), "PNG")
    return {"name": "picture.png", "mimeType": "image/png", "buffer": file.getvalue()}


def drawn(**style):
    return games.drawn(PUZZLE, replace(Style(None), **style), Random(1), cluttered=False)


@pytest.mark.parametrize("way", ["#camera", "#file", "paste", "drop"])
def test_each_way_leads_to_the_editor_and_then_the_game(page, way):
    file = as_file(drawn(on_shade=None).image)
    if way.startswith("#"):
        page.set_input_files(way, file)
    else:
        page.evaluate(GIVE, [way, b64encode(file["buffer"]).decode()])
    expect(page.locator("#verdict")).to_have_text("This puzzle has exactly one solution.")
    expect(page.locator("#editor-picture")).to_be_visible()
    page.click("#editor-play")
    assert {place for place, mark in marks(page).items() if mark == "shaded"} == set(PUZZLE.shaded)
    if way == "#file":
        finish_by_hints(page)


def test_a_missed_grid_is_found_by_dragging_the_corners(page):
    image, corners = drawn()
    refusal = {"status": 422, "json": {"message": "no grid of numbers was found in the picture"}}
    page.route("**/page/picture", lambda route: route.fulfill(**refusal), times=1)
    page.set_input_files("#file", as_file(image))
    expect(page.locator("#scan-news")).to_contain_text("Drag the handles")
    box = page.locator("#photo").bounding_box()
    for handle, (x, y) in zip(
        page.locator(".handle").all(), corners[[0, 0, -1, -1], [0, -1, -1, 0]], strict=True
    ):
        handle.hover()
        page.mouse.down()
        page.mouse.move(
            box["x"] + x * box["width"] / image.width, box["y"] + y * box["height"] / image.height
        )
        page.mouse.up()
    for menu in ("#scan-rows", "#scan-columns"):
        page.select_option(menu, "6")
    page.click("#read-again")
    expect(page.locator("#verdict")).to_have_text("This puzzle has exactly one solution.")
    page.get_by_role("button", name="Move the corners").click()
    before = page.locator(".handle").first.bounding_box()
    page.locator(".handle").first.press("Shift+ArrowRight")
    assert page.locator(".handle").first.bounding_box()["x"] > before["x"] + 5


def test_a_server_with_no_reader_says_so(page):
    page.evaluate("() => { window.fetch = async () => new Response('{}', { status: 501 }) }")
    page.set_input_files("#file", as_file(drawn().image))
    expect(page.locator("#scan-news")).to_have_text("This server cannot read pictures.")


def test_a_damaged_picture_says_so(page):
    page.set_input_files("#file", as_file(Image.new("L", (9, 9))) | {"buffer": b"\x89PNG"})
    expect(page.locator("#scan-news")).to_contain_text("cannot be opened")
    expect(page.locator("#read-again")).to_be_hidden()
