"""Drops a spreadsheet's columns of remarks, to the left or right of its grid."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from deduce.formats.cells import cell_of, cells_of
from deduce.formats.pasted.classify import LONGEST_HEADER, counted_names
from deduce.formats.pasted.line import Source, has_a_word
from deduce.runtime import limits

_MAY_HOLD_A_SQUARE = re.compile(r"\d|\b[A-Za-z]\b")


def without_remark_columns(source: Iterable[Source]) -> Iterator[Source]:
    for delimiter, run in groupby(source, _delimiter_of):
        if not delimiter:
            yield from run
            continue
        lines = (line for line in run if isinstance(line, tuple))
        while table := list(islice(lines, limits.LONGEST_SIDE + 1)):
            yield from _trimmed(table, delimiter)


def _delimiter_of(item: Source) -> str:
    """That of a line with three or more cells, of which two are filled. A title has just one."""
    if not isinstance(item, tuple) or len(text := item[1]) > LONGEST_HEADER:
        return ""
    delimiter = max("\t;,", key=text.count)
    is_a_row = text.count(delimiter) > 1 and delimiter in text.strip(f"{delimiter} ")
    return delimiter if is_a_row else ""


def _trimmed(lines: list[tuple[int, str]], delimiter: str) -> list[tuple[int, str]]:
    if not any(has_a_word(text) for _, text in lines):
        return lines
    rows = [next(csv.reader([text], delimiter=delimiter)) for _, text in lines]
    width = max(map(len, rows))
    rows = [[cell.strip() for cell in row] + [""] * (width - len(row)) for row in rows]
    start, end = _columns_of_the_grid(rows)
    if (start, end) == (0, width):
        return lines
    return [
        (number, delimiter.join(row[start:end]))
        for (number, _), row in zip(lines, rows, strict=True)
    ]


def _columns_of_the_grid(rows: list[list[str]]) -> tuple[int, int]:
    """Where they start and end. Remarks have words, and no square. If every one has a number in
    it, as `Ann: 3` has, then that may be a square."""
    header, width = rows[0], len(rows[0])
    grid = [row for row in rows if len(cells_of(row)) > 1]
    if len(grid) < 2:
        return 0, width
    squares = [at for at in range(width) if any(cell_of(row[at]) for row in grid)]
    remarks = [
        at
        for at in range(width)
        if any(has_a_word(row[at]) for row in rows)
        and not all(_MAY_HOLD_A_SQUARE.search(row[at]) for row in grid)
    ]
    start = max((at + 1 for at in remarks if at < squares[0]), default=0)
    end = min((at for at in remarks if at > squares[-1]), default=width)
    # Beyond a header's `c1 c2 ...`, even a column of numbers is no part of the grid.
    if len(names := counted_names(header[squares[0] :])) > 1:
        end = squares[0] + len(names)
    return start, end
