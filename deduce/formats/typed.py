"""Typed and saved grids, CSV and TSV: finds where each grid starts and ends among other lines."""

from collections.abc import Iterator

from deduce.errors import PuzzleError
from deduce.formats import extent, shape, titles
from deduce.formats.cells import Cell, Entry
from deduce.formats.headings import Layout
from deduce.formats.lookahead import Lookahead, StopReadingError
from deduce.formats.pzprv3 import with_marks
from deduce.formats.rows import WIDEST_WHOLE_PUZZLE, Kind, Line, is_marks_line
from deduce.formats.sizes import header_at, number_above_a_grid
from deduce.models.puzzle import Puzzle, check_size
from deduce.runtime import limits
from deduce.runtime.plain import plain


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
        if line.kind is Kind.SIZE or (
            is_row and not titles.is_title_at(self._ahead, 0, self._layout)
        ):
            return self._puzzle()
        self._ahead.take()
        self._text_above = line if line.kind is Kind.TEXT else None
        if line.kind is Kind.NAME:
            self._names[line.text] = line.value
        elif line.text and not line.comment:
            self._names.setdefault("title", plain(line.text)[: limits.LONGEST_TITLE])
        return None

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
        number = number_above_a_grid(self._ahead, self._layout, self._found > 0)
        if number is None or self._line_each:
            return False
        line = self._ahead[0]
        if number == self._found + 1 or self._found or self._count or line.width > 3:
            self._names.setdefault("title", line.text)
            # If this one follows on from the first, then that was a number too, and no count.
            if self._count and number == int(self._count.text) + self._found > self._found + 1:
                self._count = None
        else:
            self._count = line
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
        rows = extent.rows_at(self._ahead, 1, self._layout)
        height = sizes[0] if rows and rows[0].width == sizes[1] else sizes[1]
        marks = [self._ahead[1 + height + i] for i in range(height if lines == 2 else 0)]
        if marks and len(rows) >= height and all(is_marks_line(line.text) for line in marks):
            grid = shape.grid_of(rows[:height], "bare")
            return with_marks(grid, [line.text for line in marks], marks[0].number), 1 + 2 * height
        if not rows:
            raise PuzzleError(f"line {header.number}: no grid follows the size {header.text}")
        rows, taken = extent.across_gaps(self._ahead, rows, 1, height, self._layout)
        extent.check_neighbours(self._ahead, self._text_above, rows, 1 + taken)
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
            return shape.grid_of([first], "lines"), 1
        rows = extent.rows_at(self._ahead, 0, self._layout)
        if self._layout == "auto" and not first.certain and all(map(shape.is_whole_puzzle, rows)):
            if len(rows) > 1 and (len(rows) == first.width) != (first.width == 9):
                raise PuzzleError(
                    f"line {first.number}: each line could be a row or a whole puzzle. Give "
                    "--layout bare for one grid, or --layout lines for a puzzle a line"
                )
            if len(rows) != first.width:
                self._line_each = True
                return shape.grid_of([first], "lines"), 1
        rows, taken = extent.across_gaps(self._ahead, rows, 0, None, self._layout)
        extent.check_neighbours(self._ahead, self._text_above, rows, taken)
        return shape.grid_of(rows, self._layout), taken
