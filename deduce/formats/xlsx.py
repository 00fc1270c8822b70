"""Excel workbooks. Each visible sheet becomes tab-separated lines, read like any others."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import IO, Any

from deduce.errors import PuzzleError
from deduce.formats.cells import cell_of
from deduce.languages.language import Message
from deduce.runtime import limits
from deduce.runtime.extras import require_extra


def sheets_in(stream: IO[bytes], filled_as_shaded: bool) -> list[tuple[str, str | PuzzleError]]:
    """Each visible sheet's name, and its text or why it has none."""
    content = _checked(stream)
    require_extra("xlsx", "reading a workbook")
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):
            # openpyxl gives either a cell's value or its formula, and we need both.
            values = openpyxl.load_workbook(content, read_only=True, data_only=True)
            formulas = openpyxl.load_workbook(content, read_only=True)
            walk = _Walk()
            return [
                (sheet.title, _sheet(walk.cells(sheet), walk.cells(written), filled_as_shaded))
                for sheet, written in zip(values.worksheets, formulas.worksheets, strict=True)
                if sheet.sheet_state == "visible"
            ]
    except PuzzleError:
        raise
    except Exception as error:  # openpyxl lets its parsers' many errors through.
        raise PuzzleError(
            Message.of("the workbook is damaged ({problem})", problem=str(error)[:80])
        ) from None


def _checked(stream: IO[bytes]) -> io.BytesIO:
    content = io.BytesIO(stream.read(limits.LONGEST_RECORD + 1))
    if len(content.getbuffer()) > limits.LONGEST_RECORD:
        raise _too_large()
    try:
        parts = zipfile.ZipFile(content).infolist()
    except Exception:
        raise PuzzleError(Message.of("this is a damaged zip file or workbook")) from None
    if not any(part.filename.startswith("xl/") for part in parts):
        raise PuzzleError(
            Message.of(
                "this is a zip file, but not an .xlsx workbook. Save the grid as .xlsx, CSV or text"
            )
        )
    if sum(part.file_size for part in parts) > limits.LONGEST_RECORD:
        raise _too_large()
    return content


def _too_large() -> PuzzleError:
    return PuzzleError(
        Message.of("the workbook unpacks to more than {limit:,} bytes", limit=limits.LONGEST_RECORD)
    )


class _Walk:
    """Finds the cells that hold something. openpyxl pads its way to a far cell, even one that is
    only formatted, so the whole workbook has a limit on such steps."""

    def __init__(self) -> None:
        self._steps = 0

    def cells(self, sheet: Any) -> Iterator[Any]:
        sheet.reset_dimensions()
        for row in sheet.iter_rows():
            self._steps += len(row) + 1
            if self._steps > limits.MOST_WORKBOOK_STEPS:
                raise PuzzleError(
                    Message.of(
                        "sheet {sheet} is formatted too far from its grid. Copy the grid into a "
                        "new workbook",
                        sheet=repr(sheet.title),
                    )
                )
            if row:
                # A formula whose saved result is empty text has the type "str".
                yield from (c for c in row if c.value is not None or c.data_type == "str")


def _sheet(
    values: Iterator[Any], as_written: Iterator[Any], filled_as_shaded: bool
) -> str | PuzzleError:
    rows: dict[int, dict[int, str]] = {}
    area = 0
    for cell in values:
        row = rows.setdefault(cell.row, {})
        area += cell.column - next(reversed(row), 0)
        if cell.column > limits.WIDEST_SHEET or area + cell.row > limits.MOST_SHEET_CELLS:
            raise PuzzleError(
                Message.of(
                    "sheet {sheet}, cell {cell}: a sheet may have {columns} columns and {cells:,} "
                    "cells",
                    sheet=repr(cell.parent.title),
                    cell=cell.coordinate,
                    columns=limits.WIDEST_SHEET,
                    cells=limits.MOST_SHEET_CELLS,
                )
            )
        row[cell.column] = _text(cell, filled_as_shaded)
    if formula := _formula_without_a_result(as_written, rows):
        return PuzzleError(
            Message.of(
                "cell {cell} has a formula, but its result was not saved. Open the workbook in a "
                "spreadsheet program and save it again, or type the numbers",
                cell=formula,
            )
        )
    return "\n".join(_line(rows.get(number, {})) for number in range(1, max(rows, default=0) + 1))


def _formula_without_a_result(as_written: Iterator[Any], rows: dict[int, dict[int, str]]) -> str:
    """Programs that write workbooks work nothing out: they save no result, or 0 for every one."""
    results = {}
    for cell in as_written:
        if cell.data_type == "f":
            results[cell.coordinate] = result = rows.get(cell.row, {}).get(cell.column)
            if result is None:
                return str(cell.coordinate)
    return str(next(iter(results))) if set(results.values()) == {"0"} else ""


def _line(row: dict[int, str]) -> str:
    return "\t".join(row.get(column, "") for column in range(1, max(row, default=0) + 1))


def _text(cell: Any, filled_as_shaded: bool) -> str:
    text = "" if cell.value is None else " ".join(str(cell.value).split())
    square = cell_of(text)
    return f"#{text}" if filled_as_shaded and square and not square.mark and _filled(cell) else text


def _filled(cell: Any) -> bool:
    if not getattr(cell.fill, "patternType", None):
        return False
    colour = cell.fill.fgColor
    # The first two digits of an RGB colour are its opacity, which spreadsheets ignore.
    value = colour.value[-6:].upper() if colour.type == "rgb" else colour.value
    white = {"rgb": ("FFFFFF",), "theme": (0,), "indexed": (1, 9)}
    return colour.tint < 0 or value not in white.get(colour.type, ())
