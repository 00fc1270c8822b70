"""An error that a layout would settle says so in a field, from the reader to the page."""

import pickle

import pytest

import deduce
from deduce.formats.reader import entries_of_text

SIZE_OR_ROW = "2 2\n1 2\n2 1\n"
QUOTES_THE_OPTION = "1 2 3\n2 3 1\n3 --layout 2"
AMBIGUOUS = [
    SIZE_OR_ROW,
    "1 2 3\n2 3 1\n3 1 2\n1 1 2",
    "1234\n2341\n\n3412\n4123",
    "2134\n2341\n---\n3412\n4123\n1324",
    "233 412 541 123",
    "121221312\n312132311",
    "1,2,,2,1\n2,1,,1,2",
    "2134\n2341\n3412\n4123\n" * 2,
]


def refusal_of(text):
    with pytest.raises(deduce.PuzzleError) as refusal:
        deduce.parse(text)
    return refusal.value


@pytest.mark.parametrize("text", AMBIGUOUS)
def test_an_ambiguous_grid_is_marked_and_a_layout_settles_it(text):
    assert refusal_of(text).needs_layout
    assert all(isinstance(entry, deduce.Puzzle) for entry in entries_of_text(text, "bare"))


@pytest.mark.parametrize("text", ["123\n23", "", "[[1, 2], [3]]", QUOTES_THE_OPTION])
def test_other_errors_are_not_marked_whatever_they_quote(text):
    assert not refusal_of(text).needs_layout


def test_the_mark_survives_an_id_a_file_name_and_pickling(tmp_path):
    path = tmp_path / "grid.txt"
    path.write_text("# id: a\n" + SIZE_OR_ROW)
    errors = []
    assert not list(deduce.read(path, on_error=errors.append))
    (error,) = pickle.loads(pickle.dumps(errors))
    assert str(error).startswith(f"{path}: line 2: ")
    assert (error.id, error.needs_layout) == ("a", True)


def test_the_mark_survives_the_end_of_reading():
    endless = "2341\n" * 10_001
    (error,) = entries_of_text(f"2134\n2341\n---\n{endless}\n12/21")
    assert error.needs_layout


def test_the_api_carries_the_mark(server):
    def parsed(text):
        return server.client.post("/api/parse", json={"text": text}).json()

    assert parsed(SIZE_OR_ROW)["status"] == "error" and parsed(SIZE_OR_ROW)["needs_layout"] is True
    assert "needs_layout" not in parsed(QUOTES_THE_OPTION)
    assert parsed("12/21\n" + SIZE_OR_ROW)["needs_layout"] is True
    assert parsed("12/21\n" + QUOTES_THE_OPTION)["needs_layout"] is False


@pytest.mark.parametrize("before", ["", "12/21\n"], ids=["refusal", "answer"])
def test_the_page_offers_layouts_only_when_one_would_help(page, server, before):
    from playwright.sync_api import expect

    def paste(text, words):
        page.fill("#pasted", before + text)
        page.click("#load")
        expect(page.locator("#problem")).to_contain_text(words)

    page.goto(f"{server.url}/#p=11/23")
    page.click("#open-new")
    paste(QUOTES_THE_OPTION, "'--layout' is not a number")
    expect(page.locator("#layout-choice")).to_be_hidden()
    paste(SIZE_OR_ROW, "could be the size")
    expect(page.locator("#layout-choice")).to_be_visible()
