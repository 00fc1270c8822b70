"""Walks down the lines, runs the tidying rules in order, and hands each grid to `grid_text`."""

import re
from collections.abc import Iterable, Iterator

from deduce.errors import PuzzleError
from deduce.formats import grid_text
from deduce.formats.cells import Entry, Table
from deduce.formats.grid_text import Names, Trust
from deduce.formats.layout import Layout
from deduce.formats.lookalikes import is_a_whole_puzzle
from deduce.formats.pasted import extent, mark_lines, scraps, shape, typos, words
from deduce.formats.pasted.answers import Answers, square_above_its_answer
from deduce.formats.pasted.classify import classified
from deduce.formats.pasted.line import Kind, Line, OtherFormat, Source, table_in
from deduce.formats.pasted.lone_numbers import Count, starts_with_a_lone_number
from deduce.formats.pasted.notes import drop_notes
from deduce.formats.pasted.remark_columns import without_remark_columns
from deduce.formats.pasted.sizes import Size, size_at
from deduce.formats.pasted.window import StopReadingError, Window
from deduce.formats.refusals import at_line, error_at_line, extended, unlikely_puzzle, with_id
from deduce.languages.language import Message
from deduce.models.puzzle import Puzzle, check_size
from deduce.runtime import limits
from deduce.runtime.safe_text import plain

_MARKUP = re.compile(r"<(?:[/!?]?[^\W\d]|/|!--|[0-9]++(?=>))[^<>]*+>")
_MOST_SEPARATE_ERRORS = 3
_WIDEST_ROW_AMONG_LINES = 12
"""In a file of one puzzle a line, a wider line that fails is a whole puzzle."""


def read(source: Iterable[Source], layout: Layout, answers: Answers, found: int) -> Iterator[Entry]:
    """The puzzles in some numbered lines, with an error in place of each bad one. `found` puzzles
    came before them. An error from the source ends the lines, and is the last entry."""
    fatal: list[PuzzleError] = []

    def lines() -> Iterator[Line]:
        try:
            yield from classified(without_remark_columns(source))
        except PuzzleError as error:
            fatal.append(error)

    window, count = Window(lines()), Count(found)
    held: list[Entry] = []
    for entry in _with_one_error_for_junk(_Tidier(window, layout, answers, count)):
        count.found += 1
        window.lines_without_a_puzzle = 0
        held.append(entry)
        if not count.is_unconfirmed:
            yield from held
            held = []
    yield from [error] if (error := count.mismatch()) else held
    yield from fatal


def _with_one_error_for_junk(tidier: "_Tidier") -> Iterator[Entry]:
    """Text that gives many errors and no puzzle is not a collection of bad puzzles."""
    errors: list[PuzzleError] = []
    try:
        for entry in tidier.entries():
            if isinstance(entry, Puzzle) or tidier.has_met_a_puzzle:
                yield from (*errors, entry)
                errors = []
            else:
                errors.append(entry)
                if len(errors) == limits.MOST_HELD_BACK:
                    break
    except StopReadingError as stop:
        errors.append(stop.reason)
    if len(errors) > _MOST_SEPARATE_ERRORS:
        errors = [extended(errors[0], _and_all_the_rest)]
    yield from errors


def _and_all_the_rest(problem: str) -> Message:
    return Message.of("{problem}. Nothing after that could be read either", problem=problem)


class _Tidier:
    """Keeps what the lines so far have said about the next grid, and about the text as a whole."""

    def __init__(self, window: Window, layout: Layout, answers: Answers, count: Count) -> None:
        self._window, self._layout, self._answers, self._count = window, layout, answers, count
        self.has_met_a_puzzle = count.found > 0
        """Whether anything so far is surely a puzzle, even a bad one."""
        self._has_whole_rows = count.found > 0
        """Whether a grid has been typed with a line for each row."""
        self._has_a_puzzle_a_line = layout == "lines"
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._names: Names = {}
        self._above: list[Line] = []
        """The last two lines that were passed over."""
        self._is_in_doubt = self._layout != "bare"
        """Whether nobody has said that the next grid is a puzzle, whatever it looks like."""

    def entries(self) -> Iterator[Entry]:
        while (line := self._window[0]).kind is not Kind.END:
            try:
                if isinstance(line, OtherFormat):
                    self._window.take()
                    yield from self._in_another_format(line)
                elif puzzle := self._step():
                    self.has_met_a_puzzle = True
                    self._answers.remember(puzzle)
                    self._start_afresh()
                    yield puzzle
            except PuzzleError as error:
                name = self._names.get("id")
                self.has_met_a_puzzle |= isinstance(name, str | int)
                self._start_afresh()
                yield with_id(error, name if isinstance(name, str | int) else None)

    def _in_another_format(self, line: OtherFormat) -> Iterator[Entry]:
        """Gives the first puzzle the names above it. Only a bare array can be an answer."""
        self.has_met_a_puzzle = True
        self._answers.note_text(line.array_name or "")
        if line.array_name and line.array_name.endswith(":") and self._is_in_doubt:
            self._names |= _title_in(line.array_name[:-1])
        may_be_an_answer = line.array_name is not None and self._layout != "bare"
        has_words = bool(line.array_name or self._names)
        for entry in line.entries:
            names = self._names
            self._start_afresh()
            if may_be_an_answer and self._answers.include(entry, has_words):
                self._answers.heading = ""
            elif isinstance(entry, PuzzleError):
                yield entry
            else:
                self._answers.remember(entry)
                yield _named(entry, names) if names else entry

    def _step(self) -> Puzzle | None:
        """Takes one answer, one line that is no grid, or one grid."""
        window = self._window
        if self._is_in_doubt and (taken := self._answers.lines_at(window)):
            window.take(taken)
            self._answers.heading = ""
            self._start_afresh()
            return None
        drop_notes(window, 0)
        line = window[0]
        if line.kind in (Kind.ROW, Kind.SIZE) and line.width <= 2:  # It may be the grid's size.
            drop_notes(window, 1)
        if typos.is_a_mistyped_row(line):
            raise self._failed(0, typos.error_in(line))
        is_a_row = line.kind is Kind.ROW
        if is_a_row and self._layout != "bare":
            is_a_row = not words.is_a_title(window, 0)
        if is_a_row or line.kind is Kind.SIZE:
            return self._puzzle()
        self._pass_over(line)
        self._take_note_of(line)
        return None

    def _pass_over(self, line: Line) -> None:
        self._window.take()
        self._above = [*self._above[-1:], line]

    def _failed(self, start: int, error: PuzzleError) -> PuzzleError:
        if self._has_a_puzzle_a_line and self._window[0].width > _WIDEST_ROW_AMONG_LINES:
            self._window.take()
            return error
        return scraps.failed(self._window, start, error)

    def _take_note_of(self, line: Line) -> None:
        """The first line of text above a grid is its title."""
        if line.kind is Kind.NAME:
            self._names |= grid_text.name_in(line.raw)
            self._is_in_doubt = False
        elif line.text:
            self._answers.note_text(line.text)
            if line.kind is not Kind.COMMENT:
                self._names = _title_in(line.text) | self._names

    def _puzzle(self) -> Puzzle | None:
        """Takes a grid with its size, or else a lone number."""
        window, layout, first = self._window, self._layout, self._window[0]
        size = None
        try:
            size = size_at(window, 0, layout)
            may_be_a_number = not (size or self._has_a_puzzle_a_line)
            if may_be_a_number and starts_with_a_lone_number(window, layout, self._count.found > 0):
                if not self._count.takes(first):
                    self._names.setdefault("title", first.text)
                self._pass_over(first)
                return None
            table, end = self._table_under(size) if size else self._table()
        except PuzzleError as error:
            has_a_size = size and (first.kind is Kind.SIZE or size.fits_one_of(window.rows_from(1)))
            raise self._failed(1 if has_a_size else 0, error) from None
        window.take(end)
        self._has_whole_rows |= end > 1
        try:
            return self._handed_back(table, first, has_a_size=size is not None)
        except PuzzleError as error:
            raise at_line(first.number, error) from None

    def _handed_back(self, table: Table, first: Line, has_a_size: bool) -> Puzzle:
        if self._layout == "bare" or first.is_ours:
            return grid_text.puzzle_from(table, self._names, Trust.EVERYTHING)
        if not self._is_in_doubt:
            return grid_text.puzzle_from(table, self._names, Trust.PUZZLE)
        if self._answers.one_must_follow:
            heading, self._answers.heading = self._answers.heading, ""
            doubt = Message.of(
                "this stands under {text}, but is no answer to the puzzle above. Remove it",
                text=repr(heading[:30]),
            )
            raise unlikely_puzzle(doubt)
        has_a_shape = has_a_size or first.certain or self._layout == "joined"
        return grid_text.puzzle_from(table, self._names, Trust.SHAPE if has_a_shape else Trust.NONE)

    def _table(self) -> tuple[Table, int]:
        """A grid with no size above it, and the index of the line after it."""
        window, layout, first = self._window, self._layout, self._window[0]
        if layout == "lines" or (self._has_a_puzzle_a_line and is_a_whole_puzzle(first.tokens)):
            return shape.folded(first, "lines"), 1
        if self._is_in_doubt and (square := square_above_its_answer(window, 0)):
            return shape.rectangle_of(square, layout), len(square)
        rows = extent.rows_at(window, 0, layout)
        if layout == "auto" and shape.is_a_puzzle_a_line(rows):
            self._has_a_puzzle_a_line = True
            return shape.folded(first, "lines"), 1
        rows, end = self._whole_grid(rows, 0, None)
        if layout == "auto" and len(rows) == 1:
            below = window[window.past_blanks(1)]
            if self._has_whole_rows or (below.kind is Kind.ROW and below.width != first.width):
                shape.check_a_line_among_grids(first)
        return shape.rectangle_of(rows, layout), end

    def _table_under(self, size: Size) -> tuple[Table, int]:
        """The same for a grid under its size. Empty lines and one of text may stand between."""
        window, top = self._window, self._window[0]
        start = window.past_blanks(size.lines)
        if window[start].is_text and not typos.is_a_mistyped_row(window[start]):
            start = window.past_blanks(start + 1)
        window.take(start - 1, at=1)
        try:
            check_size(size.first, size.second)
        except PuzzleError as error:
            raise at_line(top.number, error) from None
        rows = extent.rows_at(window, 1, self._layout)
        height, is_pencilbox = size.height_of(rows), size.lines == 2
        marks = mark_lines.pencilbox_marks_at(window, 1 + height, height) if is_pencilbox else []
        if marks and len(rows) >= height:
            table = shape.rectangle_of(rows[:height], "bare")
            return mark_lines.with_pencilbox_marks(table, marks), 1 + 2 * height
        square = square_above_its_answer(window, 1) if self._is_in_doubt else []
        if size.fits(len(square), len(square)):
            return table_in(square), 1 + len(square)
        if not rows:
            problem = Message.of("no grid follows the size {size}", size=top.text)
            raise error_at_line(top.number, problem)
        rows, end = self._whole_grid(rows, 1, height)
        # The size settles whether there are headings.
        is_exact = size.fits(len(rows), rows[0].width)
        table = shape.rectangle_of(rows, "bare" if is_exact else "headed")
        if not size.fits(len(table), len(table[0])):
            raise at_line(top.number, size.mismatch(len(table), len(table[0])))
        if is_pencilbox and mark_lines.zeros_are_blanks(rows, self._layout):
            table = mark_lines.with_zeros_as_blanks(table)
        return table, end

    def _whole_grid(
        self, rows: list[Line], start: int, height: int | None
    ) -> tuple[list[Line], int]:
        """The rows with any beyond empty lines, checked for typos and with their circles."""
        rows, end = extent.across_gaps(self._window, rows, start, height, self._layout)
        rows = mark_lines.without_bullets(rows)
        if height is None:
            scraps.check_that_it_is_whole(self._window, rows, start)
        typos.check_neighbours(self._window, [] if height else self._above, rows, end)
        mark_lines.circle_underlined_squares(self._window, rows, end)
        return rows, end


def _title_in(text: str) -> Names:
    title = plain(_MARKUP.sub("", text[: 10 * limits.LONGEST_TITLE]).strip())
    return {"title": title[: limits.LONGEST_TITLE]} if title else {}


def _named(puzzle: Puzzle, names: Names) -> Puzzle:
    """The puzzle with these names, except where it has an id or a title of its own."""
    return Puzzle.model_validate(names | {key: value for key, value in puzzle if value is not None})
