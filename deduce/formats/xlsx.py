"""Excel workbooks. Each sheet becomes tab-separated lines, which are read like any others."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import IO, Any

from deduce.errors import PuzzleError
from deduce.formats.typed.squares import cell_of
from deduce.runtime import limits
from deduce.runtime.extras import require_extra

_WIDEST = 3 * limits.LONGEST_SIDE
_MOST_CELLS = 100_000


def sheets_in(stream: IO[bytes], filled_as_shaded: bool) -> list[tuple[str, str]]:
    """Each sheet's name and text."""
    content = io.BytesIO(stream.read(limits.LONGEST_RECORD + 1))
    too_large = PuzzleError(f"the workbook unpacks to more than {limits.LONGEST_RECORD:,} bytes")
    if len(content.getbuffer()) > limits.LONGEST_RECORD:
        raise too_large
    try:
        parts = zipfile.ZipFile(content).infolist()
    except Exception:
        raise PuzzleError("this is a damaged zip file or workbook") from None
    if not any(part.filename.startswith("xl/") for part in parts):
        raise PuzzleError("this is a zip file, but not an .xlsx workbook")
    if sum(part.file_size for part in parts) > limits.LONGEST_RECORD:
        raise too_large
    require_extra("xlsx", "reading a workbook")
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(content, read_only=True, data_only=True)
            return [(s.title, "\n".join(_lines(s, filled_as_shaded))) for s in book.worksheets]
    except PuzzleError:
        raise
    except Exception as error:  # openpyxl lets its parsers' many errors through.
        raise PuzzleError(f"the workbook is damaged ({str(error)[:80]})") from None


def _lines(sheet: Any, filled_as_shaded: bool) -> Iterator[str]:
    sheet.reset_dimensions()
    cells = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells += len(row) + 1
        if len(row) > _WIDEST or cells > _MOST_CELLS:
            raise PuzzleError(
                f"sheet {sheet.title!r}, row {number}: a sheet may have {_WIDEST} columns and "
                f"{_MOST_CELLS:,} cells"
            )
        yield "\t".join(_text(cell, filled_as_shaded) for cell in row)


def _text(cell: Any, filled_as_shaded: bool) -> str:
    text = "" if cell.value is None else " ".join(str(cell.value).split())
    square = cell_of(text)
    return f"#{text}" if filled_as_shaded and square and not square.mark and _filled(cell) else text


def _filled(cell: Any) -> bool:
    if not getattr(cell.fill, "patternType", None):
        return False
    colour = cell.fill.fgColor
    white = {"rgb": ("FFFFFFFF", "00FFFFFF"), "theme": (0,), "indexed": (1, 9)}
    return bool(colour.tint) or colour.value not in white.get(colour.type, ())
