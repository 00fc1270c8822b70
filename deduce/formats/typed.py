"""Typed and saved grids, CSV and TSV: finds where each grid starts and ends among other lines."""

from collections.abc import Iterator
from itertools import takewhile

from deduce import limits
from deduce.errors import PuzzleError
from deduce.formats import shape, titles
from deduce.formats.cells import Cell, Entry
from deduce.formats.headings import Layout
from deduce.formats.lookahead import FARTHEST, Lookahead, StopReadingError
from deduce.formats.pzprv3 import with_marks
from deduce.formats.rows import WIDEST_WHOLE_PUZZLE, Kind, Line, is_marks_line
from deduce.formats.sizes import header_at, number_above_a_grid
from deduce.plain import plain
from deduce.puzzle import Puzzle, check_size


class TypedReader:
    def __init__(self, lines: Iterator[Line], layout: Layout) -> None:
        self._ahead, self._layout = Lookahead(lines), layout
        self._names: dict[str, object] = {}
        self._text_above: Line | None = None
        self._found = 0
        self._line_each = layout == "lines"
        self._count: Line | None = None
        """A number at the top that is not the first grid's size, and so counts the puzzles."""

    def __iter__(self) -> Iterator[Entry]:
        held: list[Entry] = []
        for entry in self._entries():
            self._found += 1
            self._ahead.idle = 0
            held.append(entry)
            # Until a second puzzle shows that it was a count, it may have been a wrong size.
            if not self._count or self._found > 1:
                yield from held
                held = []
        if self._count and int(self._count.text) != self._found:
            yield PuzzleError(
                f"line {self._count.number}: {self._count.text} is neither the size of the grid "
                f"below it nor the number of puzzles, which is {self._found}"
            )
        else:
            yield from held

    def _entries(self) -> Iterator[Entry]:
        while (line := self._ahead[0]).kind is not Kind.END:
            try:
                if line.kind is Kind.READ:
                    self._ahead.take()
                    yield from map(self._named, line.entries)
                elif puzzle := self._advance(line):
                    yield puzzle
            except StopReadingError:
                raise
            except PuzzleError as error:
                name = self._names.get("id")
                self._names = {}
                yield PuzzleError(str(error), name if isinstance(name, str | int) else None)

    def _named(self, entry: Entry) -> Entry:
        names, self._names, self._text_above = self._names, {}, None
        if isinstance(entry, PuzzleError) or not names:
            return entry
        given = {name: value for name, value in entry if value is not None}
        return Puzzle.model_validate(names | given)

    def _advance(self, line: Line) -> Puzzle | None:
        """Takes one line that is no grid, or else one grid."""
        if titles.looks_mistyped(line):
            raise self._spoilt(titles.mistyped(line), line.width)
        is_row = line.kind is Kind.ROW
        if line.kind is Kind.SIZE or (is_row and not self._is_title(0)):
            return self._puzzle()
        self._ahead.take()
        self._text_above = line if line.kind is Kind.TEXT else None
        if line.kind is Kind.NAME:
            self._names[line.text] = line.value
        elif line.text and not line.comment:
            self._names.setdefault("title", plain(line.text)[: limits.LONGEST_TITLE])
        return None

    def _is_title(self, index: int) -> bool:
        line = self._ahead[index]
        if self._layout == "bare" or not line.compact or line.text[0].isdigit():
            return False
        below = self._ahead.rows_from(index + 1)
        if not below and line.wordy and not shape.is_whole_puzzle(line):
            # Alone, a word is a row only as part of a double-spaced grid of letters.
            later = self._ahead[index + 2] if self._ahead[index + 1].kind is Kind.BLANK else line
            if later is line or not (later.wordy and later.width == line.width):
                return index == 0 or not self._ahead[index - 1].wordy
        return titles.is_title(line, below)

    def _spoilt(self, error: PuzzleError, width: int) -> PuzzleError:
        """Skips the rest of a grid that has an error in it, so that no part is read alone."""
        self._ahead.take()
        try:
            while (line := self._ahead[0]).kind is Kind.ROW or titles.has_about(width, line):
                if width > WIDEST_WHOLE_PUZZLE:
                    return StopReadingError(str(error))
                if line.width != width and header_at(self._ahead, 0, "headed"):
                    break
                self._ahead.take()
        except StopReadingError:
            return StopReadingError(str(error))
        return error

    def _puzzle(self) -> Puzzle | None:
        first = self._ahead[0]
        try:
            header = header_at(self._ahead, 0, self._layout)
            if not header and self._takes_a_lone_number():
                return None
            grid, taken = self._sized_grid(*header) if header else self._plain_grid()
        except StopReadingError:
            raise
        except PuzzleError as error:
            rows = self._ahead.rows_from(1)
            raise self._spoilt(error, rows[-1].width if rows else first.width) from None
        self._ahead.take(taken)
        names, self._text_above = self._names, None
        puzzle = shape.finished(first.number, grid, names)
        self._names = {}
        return puzzle

    def _takes_a_lone_number(self) -> bool:
        """A count of the puzzles at the top, or a puzzle's own number above it."""
        number = None if self._line_each else number_above_a_grid(self._ahead, self._layout)
        if number == self._found + 1:
            self._names.setdefault("title", self._ahead[0].text)
        elif number is None or self._found or self._count:
            return False
        else:
            self._count = self._ahead[0]
        self._ahead.take()
        return True

    def _sized_grid(self, lines: int, sizes: tuple[int, ...]) -> tuple[list[list[Cell]], int]:
        header, start = self._ahead[0], self._ahead.past_blanks(lines)
        if self._ahead[start].kind is Kind.TEXT and not titles.looks_mistyped(self._ahead[start]):
            start = self._ahead.past_blanks(start + 1)
        self._ahead.take(start - 1, at=1)
        try:
            check_size(*sizes)
        except PuzzleError as error:
            raise PuzzleError(f"line {header.number}: {error}") from None
        rows = self._rows_at(1)
        height = sizes[0] if rows and rows[0].width == sizes[1] else sizes[1]
        marks = [self._ahead[1 + height + i] for i in range(height if lines == 2 else 0)]
        if marks and len(rows) >= height and all(is_marks_line(line.text) for line in marks):
            grid = shape.grid_of(rows[:height], "bare")
            return with_marks(grid, [line.text for line in marks], marks[0].number), 1 + 2 * height
        if not rows:
            raise PuzzleError(f"line {header.number}: no grid follows the size {header.text}")
        rows, taken = self._joined(rows, 1, height)
        self._check_neighbours(rows, 1 + taken)
        exact = sorted(sizes) == sorted((len(rows), rows[0].width))
        grid = shape.grid_of(rows, "bare" if exact else "headed")
        if sorted(sizes) != sorted((len(grid), len(grid[0]))):
            raise PuzzleError(
                f"line {header.number}: the size is given as {sizes[0]} by {sizes[1]}, but the "
                f"grid below is {len(grid)} by {len(grid[0])}"
            )
        return grid, 1 + taken

    def _plain_grid(self) -> tuple[list[list[Cell]], int]:
        first = self._ahead[0]
        if self._layout == "lines" or (self._line_each and shape.is_whole_puzzle(first)):
            return shape.grid_of([first], "bare"), 1
        rows = self._rows_at(0)
        if self._layout == "auto" and not first.certain and all(map(shape.is_whole_puzzle, rows)):
            if len(rows) > 1 and (len(rows) == first.width) != (first.width == 9):
                raise PuzzleError(
                    f"line {first.number}: each line could be a row or a whole puzzle. Give "
                    "--layout bare for one grid, or --layout lines for a puzzle a line"
                )
            if len(rows) != first.width:
                self._line_each = True
                return shape.grid_of([first], "bare"), 1
        rows, taken = self._joined(rows, 0, None)
        self._check_neighbours(rows, taken)
        return shape.grid_of(rows, self._layout), taken

    def _rows_at(self, start: int) -> list[Line]:
        """The rows up to the next grid's title or size."""
        run = self._ahead.rows_from(start)

        def belongs(index: int) -> bool:
            line = run[index]
            if index < 2 or (line.width == run[1].width and not line.capitalised):
                return True
            if self._is_title(start + index):
                return False
            numbered = (
                self._ahead.lone_number(start + index) == self._found + 2 and index == run[1].width
            )
            return not (numbered or header_at(self._ahead, start + index, self._layout))

        return [run[index] for index in takewhile(belongs, range(len(run)))]

    def _joined(self, rows: list[Line], start: int, height: int | None) -> tuple[list[Line], int]:
        """The rows with those beyond empty lines that belong to them, and the lines it takes."""
        wanted, pieces, ends = height or rows[-1].width, [rows], [start + len(rows)]
        if self._layout == "joined":
            wanted = FARTHEST
        while self._layout != "bare" and sum(map(len, pieces)) < wanted and ends[-1] < 4 * FARTHEST:
            at = self._ahead.past_blanks(ends[-1])
            piece = self._ahead.rows_from(at) if at > ends[-1] else []
            if not piece or rows[-1].certain or piece[0].certain:
                break
            if piece[0].width != rows[-1].width and (len(piece) > 1 or len(rows) > 1):
                break
            pieces.append(piece)
            ends.append(at + len(piece))
        whole, heights = [row for piece in pieces for row in piece], set(map(len, pieces))
        if len(pieces) == 1 or not (len(whole) == wanted or 1 in heights or wanted == FARTHEST):
            return rows, len(rows)
        if heights != {1} and len(heights) == 1 and not height and wanted < FARTHEST:
            raise PuzzleError(
                f"line {pieces[1][0].number}: the gap above "
                "could be inside one grid or between two. Give --layout joined for one, or "
                "--layout bare for several"
            )
        return whole, ends[-1] - start

    def _check_neighbours(self, rows: list[Line], end: int) -> None:
        """Refuses a grid whose first, last or middle row may have been passed over as text."""
        above, below = self._text_above, self._ahead[end]
        if above and titles.could_be_a_row_of(above, rows):
            raise titles.mistyped(above)
        if below.kind is not Kind.TEXT:
            return
        further = self._ahead.rows_from(end + 1)
        splits_a_grid = (
            further and len(rows) + 1 + len(further) == rows[0].width == further[0].width
        )
        if titles.looks_mistyped(below) or titles.could_be_a_row_of(below, rows) or splits_a_grid:
            raise titles.mistyped(below)
