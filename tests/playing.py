"""What a player does on the served page, and sees there."""

import re

from playwright.sync_api import expect


def square(page, row, column):
    return page.get_by_role("gridcell", name=re.compile(f"row {row}, column {column}$"))


def marks(page):
    labels = page.get_by_role("gridcell").evaluate_all("cells => cells.map(cell => cell.ariaLabel)")
    found = (
        re.fullmatch(r".*(shaded|circled).*row (\d+), column (\d+)", label) for label in labels
    )
    return {(int(match[2]), int(match[3])): match[1] for match in found if match}


def paste(page, text):
    page.click("#open-new")
    page.fill("#pasted", text)
    page.click("#load")


def play(page, text):
    paste(page, text)
    expect(page.locator("#new")).to_be_hidden()
