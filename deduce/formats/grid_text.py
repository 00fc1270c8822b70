"""Our own text form, CSV and TSV: a strict grammar, with its reader and its writers.

    text      = { block }
    block     = [ name [ name ] ] ( plain | labelled | one line )
    name      = "# id: " value | "# title: " value     a word, or JSON; CSV may quote the line
    plain     = rows, a line each, up to an empty line
    labelled  = "c1 c2 ...", then rows that start "r1", "r2" ..., up to an empty line
    one line  = rows with "/" between; a row of digits needs no separators
    row       = squares with spaces, commas or tabs between
    square    = symbol | "#" symbol | "(" symbol ")"   open, shaded, circled
    symbol    = a whole number | a letter | "."        "." is a blank

The reader never guesses. It stops before the first block that is not in the grammar, or that could
mean something else, such as an answer or a grid under its column numbers. `pasted` takes over from
there, and hands each grid that it has tidied back to `puzzle_from`.

The writers give the plainest form that this reader reads back the same.
"""

import csv
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from deduce.errors import PuzzleError
from deduce.formats import answer_forms, lookalikes, plausibility
from deduce.formats.cells import Table, cells_of, compact_tokens
from deduce.formats.letters import puzzle_with_letters
from deduce.formats.lines import Lines, blocks_of
from deduce.formats.refusals import unlikely_puzzle
from deduce.models.puzzle import Puzzle, check_size
from deduce.runtime import limits
from deduce.runtime.safe_text import csv_line, json_for_a_cell, plain

Names: TypeAlias = dict[str, object]
"""A puzzle's id and title, where it has them."""

_NAME = re.compile(r"# (id|title): (.*)")
_WORDS = re.compile(r"[^\W\d](?:[\w .@-]*\w)?")
_SYMBOL = r"(?:[0-9]{1,6}|[A-Za-z.])"
_SQUARE = re.compile(rf"#?{_SYMBOL}|\({_SYMBOL}\)")
_COMPACT_ROW = re.compile(r"[0-9.#()]+")
_MOST_EMPTY_LINES = 10


class Trust(Enum):
    """How sure it is that a table was meant as a puzzle."""

    NONE = auto()
    SHAPE = auto()
    """Its height and width were meant: it has a size above it, or separators between its rows."""
    PUZZLE = auto()
    """It is a puzzle, whatever it looks like: `# id:` or `# title:` stands above it."""
    EVERYTHING = auto()
    """Even unlikely letters in it are numbers: it has our labels, or the layout is `bare`."""


class _Form(Enum):
    PLAIN = auto()
    LABELLED = auto()
    ONE_LINE = auto()


class _Block(NamedTuple):
    names: Names
    form: _Form
    table: Table
    end: int
    """Where the line after it stands among the lines to come."""

    @property
    def trust(self) -> Trust:
        if self.form is _Form.LABELLED:
            return Trust.EVERYTHING
        if self.names:
            return Trust.PUZZLE
        return Trust.SHAPE if self.form is _Form.ONE_LINE else Trust.NONE

    @property
    def is_short_of_rows(self) -> bool:
        return self.form is _Form.PLAIN and len(self.table) < len(self.table[0])


def read(lines: Lines) -> Iterator[Puzzle]:
    """The puzzles at the start of the lines. Those from the first refusal on are left untaken."""
    previous: Table = []
    while (block := _block_at(lines, 0)) and not _is_in_doubt(block, previous, lines):
        try:
            puzzle = puzzle_from(block.table, block.names, block.trust)
        except PuzzleError:
            return
        lines.skip(block.end)
        previous = block.table
        yield puzzle


def puzzle_from(table: Table, names: Names, trust: Trust) -> Puzzle:
    """From a rectangle of squares. Raises if it is an unlikely Hitori and not trusted enough."""
    check_size(len(table), len(table[0]))
    grid = list(map(cells_of, table))
    doubt = None
    if trust in (Trust.NONE, Trust.SHAPE):
        doubt = plausibility.doubt_about_the_squares(grid)
    if trust is Trust.NONE:
        doubt = doubt or plausibility.doubt_about_the_shape(grid)
    if doubt:
        raise unlikely_puzzle(doubt)
    return puzzle_with_letters(grid, trust is Trust.EVERYTHING, **names)


def name_in(line: str) -> Names:
    """What a line `# id: ...` or `# title: ...` says. Nothing for any other line."""
    if line.startswith('"# '):
        with suppress(csv.Error):
            line = next(csv.reader([line]))[0]
    if not (match := _NAME.fullmatch(line.rstrip(",;\t "))):
        return {}
    key, text = match.groups()
    if text.startswith('"') or (key == "id" and re.fullmatch("-?[0-9]{1,40}", text)):
        with suppress(ValueError):
            return {key: json.loads(text)}
    return {key: text}


def _block_at(lines: Lines, start: int) -> _Block | None:
    """The block that starts at or after this line to come, if the grammar allows it."""
    at = _past_empty_lines(lines, start)
    names: Names = {}
    for _ in ("id", "title"):
        if name := name_in(_line_at(lines, at)):
            names, at = names | name, at + 1
    first = _line_at(lines, at)
    if "/" in first:
        rows = first.split("/", limits.LONGEST_SIDE)
        table = [compact_tokens(r) if _COMPACT_ROW.fullmatch(r) else _tokens(r) for r in rows]
        return _Block(names, _Form.ONE_LINE, table, at + 1) if _is_a_grid(table) else None
    table = _table_at(lines, at)
    if _is_a_grid(table):
        return _Block(names, _Form.PLAIN, table, at + len(table))
    inner = [row[1:] for row in table[1:]]
    if _is_a_grid(inner) and table == _with_labels(inner, has_a_corner=not table[0][0]):
        return _Block(names, _Form.LABELLED, inner, at + len(table))
    return None


def _line_at(lines: Lines, index: int) -> str:
    """Empty past the end. A line that breaks a limit is given as one that fits no rule."""
    line = lines.peek(index) or ""
    return "?" if len(line) > limits.LONGEST_LINE or "\0" in line else line


def _past_empty_lines(lines: Lines, start: int) -> int:
    at = start
    while lines.peek(at) == "" and at < start + _MOST_EMPTY_LINES:
        at += 1
    return at


def _table_at(lines: Lines, start: int) -> list[list[str]]:
    """The tokens of each line up to an empty one. Nothing, as soon as a line is plainly no row."""
    table: list[list[str]] = []
    while line := _line_at(lines, start + len(table)):
        tokens = _tokens(line)
        is_a_row = len(tokens) > 1 and (_is_a_square(tokens[-1]) or "c1" in tokens[:2])
        if not is_a_row or len(table) > limits.LONGEST_SIDE:
            return []
        table.append(tokens)
    return table


def _tokens(row: str) -> list[str]:
    separator = "\t" if "\t" in row else "," if "," in row else None
    return row.split(separator, limits.LONGEST_SIDE + 1)


def _is_a_square(token: str) -> bool:
    return bool(_SQUARE.fullmatch(token))


def _is_a_grid(table: Table) -> bool:
    """Whether it is a rectangle of squares, at least two each way."""
    if len(table) < 2 or len(set(map(len, table))) > 1 or len(table[0]) < 2:
        return False
    return all(map(_is_a_square, set().union(*table)))


def _is_in_doubt(block: _Block, previous: Table, lines: Lines) -> bool:
    """Whether a person could have meant something other than one puzzle by this block."""
    if block.form is _Form.PLAIN and lookalikes.has_another_meaning(block.table):
        return True
    if block.is_short_of_rows and _may_go_on_below(lines, block.end):
        return True
    if block.trust in (Trust.PUZZLE, Trust.EVERYTHING):
        return False
    height, width = len(block.table), len(block.table[0])
    if block.form is _Form.PLAIN and height > width:
        typed = [_line_at(lines, at) for at in range(block.end - height, block.end)]
        if lookalikes.row_with_a_gap(typed) is not None:
            return True
    return answer_forms.holds_an_answer(block.table, previous)


def _may_go_on_below(lines: Lines, end: int) -> bool:
    """Whether more rows could follow the empty line: neither the end nor a whole block does."""
    if lines.peek(_past_empty_lines(lines, end)) is None:
        return False
    below = _block_at(lines, end)
    return not below or (below.is_short_of_rows and not below.names)


def write_text(puzzle: Puzzle) -> str:
    return _written(puzzle, _as_text)


def write_csv(puzzle: Puzzle) -> str:
    return _written(puzzle, _as_csv)


def _written(puzzle: Puzzle, lay_out: Callable[[list[str], Table], str]) -> str:
    """Plain if that is safe, or else labelled. Letters that would be read as other numbers are
    written as numbers."""
    names = [_name_line(k, v) for k in ("id", "title") if (v := getattr(puzzle, k)) is not None]
    for shown in (puzzle, puzzle.model_copy(update={"labels": ()})):
        table = _table_with_marks(shown)
        # Beside another grid, a low or narrow one could be taken for a part of it, and some
        # others for its answer.
        is_tall = puzzle.height >= puzzle.width > 2
        is_safe = names or (is_tall and not answer_forms.could_be_an_answer(shown))
        for form in ([table] if is_safe else []) + [_with_labels(table, has_a_corner=True)]:
            text = lay_out(names, form)
            again = next(read(Lines(blocks_of(text), limits.LONGEST_LINE)), None)
            if again and again.grid == puzzle.grid:
                return text
    return text


def _name_line(key: str, value: str | int) -> str:
    is_simple = isinstance(value, str) and _WORDS.fullmatch(value)
    quoted = json.dumps(value, ensure_ascii=plain(value) != value)
    return f"# {key}: {value if is_simple else quoted}"


def _table_with_marks(puzzle: Puzzle) -> Table:
    marks = dict.fromkeys(puzzle.shaded, "#{}") | dict.fromkeys(puzzle.circled, "({})")
    return [
        [marks.get((r, c), "{}").format(token) for c, token in enumerate(row, 1)]
        for r, row in enumerate(answer_forms.table_of(puzzle), 1)
    ]


def _with_labels(table: Table, has_a_corner: bool) -> Table:
    """Under `c1 c2 ...` and beside `r1`, `r2` ... The corner is an empty cell."""
    header = [f"c{column}" for column in range(1, len(table[0]) + 1)]
    rows = [[f"r{row}", *tokens] for row, tokens in enumerate(table, 1)]
    return [["", *header] if has_a_corner else header, *rows]


def _as_text(names: list[str], table: Table) -> str:
    size = max(len(token) for row in table for token in row)
    lines = [" ".join(token.rjust(size) for token in row) for row in table]
    return "\n".join([*names, *lines]) + "\n"


def _as_csv(names: list[str], table: Table) -> str:
    return "".join(map(csv_line, [*([json_for_a_cell(name)] for name in names), *table]))
