"""A whole grid in the middle of a sentence."""

import re

from deduce.formats.cells import square_side
from deduce.formats.typed.line import Kind, Line, has_a_word
from deduce.formats.typed.plausibility import is_ordinary
from deduce.formats.typed.tokens import row_or_text

_NUMBER = r"(?:#?[0-9]|\([0-9]{1,2}\))++"
_NUMBERS = re.compile(rf"{_NUMBER}(?:[ ,;/|]{{1,3}}+{_NUMBER})*+")
_SHORTEST_GRID = len("123231312")
_LONGEST_SENTENCE = 5000


def grids_in_a_sentence(number: int, text: str) -> list[Line]:
    """The rows of each grid among these words, between breaks.

    >>> show(grids_in_a_sentence(1, "is 123 231 312 hard?"))
    ['BREAK', '1 2 3', '2 3 1', '3 1 2', 'BREAK']
    >>> grids_in_a_sentence(1, "call 555 123 456")
    []
    """
    if len(text) > _LONGEST_SENTENCE or not has_a_word(text):
        return []
    found: list[Line] = []
    for run in _NUMBERS.finditer(text):
        if _stands_alone(text, *run.span()) and (rows := _square_in(number, run[0])):
            found += [Line(Kind.BREAK, number), *rows, Line(Kind.BREAK, number)]
    return found


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Whether these numbers are long enough for a grid, and no part of an address or a word.

    >>> _stands_alone("try 123231312.", 4, 13), _stands_alone("id=123231312", 3, 12)
    (True, False)
    """
    before, after = text[max(start - 1, 0) : start], text[end : end + 1]
    return end - start >= _SHORTEST_GRID and before in " :\"'`[(" and after in " .,;!?\"'`])"


def _square_in(number: int, run: str) -> list[Line]:
    """The rows, if the numbers make an ordinary square grid. Words excuse no other kind. Unless
    something parts the rows, nine numbers are too few to be sure of.

    >>> show(_square_in(1, "1 2 3/2 3 1/3 1 2")), _square_in(1, "123231312")
    (['1 2 3', '2 3 1', '3 1 2'], [])
    """
    readings = [re.split(between, run) for between in ("[/;|]", ", ", "[ ,]+")]
    tokens = row_or_text(number, run).tokens
    if (side := square_side(len(tokens))) > 3:
        readings.append([" ".join(tokens[at : at + side]) for at in range(0, len(tokens), side)])
    for pieces in readings:
        if row_or_text(number, pieces[0]).width != len(pieces):
            continue
        rows = [row_or_text(number, piece) for piece in pieces]
        square = all(row.kind is Kind.ROW and row.width == len(rows) for row in rows)
        if square and is_ordinary([[cell.number for cell in row.cells] for row in rows]):
            for row in rows:
                row.certain = True
            return rows
    return []
