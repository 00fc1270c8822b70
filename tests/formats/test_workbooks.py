"""What a workbook holds besides its numbers."""

import zipfile

import pytest

import deduce
from tests.formats.test_reading import GRID

openpyxl = pytest.importorskip("openpyxl")


@pytest.fixture
def book():
    book = openpyxl.Workbook()
    for row in GRID:
        book.active.append(row)
    return book


@pytest.fixture
def read(tmp_path):
    def read(book, result=None, **options):
        """`result` is saved for every formula, as a spreadsheet program would do."""
        book.save(path := tmp_path / "book.xlsx")
        if result is not None:
            with zipfile.ZipFile(path) as saved:
                parts = {name: saved.read(name) for name in saved.namelist()}
            with zipfile.ZipFile(path, "w") as changed:
                for name, part in parts.items():
                    part = part.replace(b"<v />", b"<v/>").replace(b"<v></v>", b"<v/>")
                    changed.writestr(name, part.replace(b"<v/>", b"<v>%d</v>" % result))
        return list(deduce.read(path, **options))

    return read


@pytest.mark.parametrize("result", [None, 0])
def test_formulas_without_results_are_refused(book, read, result):
    for cell in book.active[5]:
        cell.value = "=A1+1"
    with pytest.raises(deduce.PuzzleError, match="sheet 'Sheet': cell A5 has a formula"):
        read(book, result)


def test_a_formula_with_a_result_is_that_number(book, read):
    book.active["A5"] = "=A1+1"
    assert read(book, result=4) == [deduce.Puzzle(grid=GRID)]


@pytest.mark.parametrize("far", ["ZZ1", "A200000", "XFD1048576"])
def test_a_formatted_empty_cell_far_away_is_nothing(book, read, far):
    book.active[far].fill = openpyxl.styles.PatternFill("solid", fgColor="FFFF00")
    assert read(book) == [deduce.Puzzle(grid=GRID)]


def test_a_value_past_the_limit_is_refused(book, read):
    book.active["ZZ1"] = 1
    with pytest.raises(deduce.PuzzleError, match="cell ZZ1: a sheet may have 300 columns"):
        read(book)


@pytest.mark.parametrize("white", ["ffffff", "FFFFFF", "ffffffff", "FFffFFff"])
def test_white_is_no_shade_however_it_is_spelt(book, read, white):
    book.active["A1"].fill = openpyxl.styles.PatternFill("solid", fgColor=white)
    book.active["B2"].fill = openpyxl.styles.PatternFill("solid", fgColor="cccccc")
    assert read(book, filled_as_shaded=True)[0].shaded == ((2, 2),)


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_hidden_sheets_are_not_read(book, read, state):
    book.copy_worksheet(book.active).sheet_state = state
    assert read(book) == [deduce.Puzzle(grid=GRID)]


def test_a_note_beside_the_grid_and_an_answer_on_the_next_sheet(book, read):
    answer = book.copy_worksheet(book.active)
    answer["A1"] = answer["C3"] = "X"
    book.active["G2"] = "from page 3"
    assert read(book) == [deduce.Puzzle(grid=GRID)]
