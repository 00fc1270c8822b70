"""Walks down the lines, asks the rules about each, and keeps what has been learnt so far."""

from collections.abc import Iterator

from deduce.errors import PuzzleError
from deduce.formats.cells import Cell, Entry
from deduce.formats.layout import Layout
from deduce.formats.pzprv3 import with_marks
from deduce.formats.refusals import at_line, error_at_line, extended, unlikely_puzzle, with_id
from deduce.formats.typed import (
    extent,
    folding,
    gaps,
    notes,
    numbering,
    pencilbox,
    plausibility,
    shape,
    sizes,
    slips,
    titles,
    underlines,
)
from deduce.formats.typed.answers import Answers, square_above_its_answer
from deduce.formats.typed.letters import puzzle_with_letters
from deduce.formats.typed.line import WIDEST_WHOLE_PUZZLE, Kind, Line
from deduce.formats.typed.lookahead import Lookahead, StopReadingError
from deduce.languages.language import Message
from deduce.models.puzzle import Puzzle, check_size
from deduce.runtime import limits
from deduce.runtime.safe_text import plain

_MOST_SEPARATE_ERRORS = 3


class TypedReader:
    """The puzzles in some lines, with an error in place of each bad one.

    >>> reader = TypedReader(iter(rows("Easy", "1 2", "2 1")), "auto", Answers())
    >>> [puzzle.title for puzzle in reader]
    ['Easy']
    """

    def __init__(self, lines: Iterator[Line], layout: Layout, answers: Answers) -> None:
        self._answers = answers
        self._is_named = False
        """Whether `# id:` or `# title:` says that a puzzle is next."""
        self._has_a_puzzle = False
        """Whether anything so far is surely a puzzle, even a bad one."""
        self._ahead, self._layout = Lookahead(lines), layout
        self._names: dict[str, object] = {}
        """The id and title for the next puzzle."""
        self._text_above: Line | None = None
        self._found = 0
        self._has_whole_rows = False
        """Whether a grid has been typed with a line for each row."""
        self._line_each = layout == "lines"
        """Whether the file is known to have whole puzzles on single lines."""
        self._count: Line | None = None
        """A number at the top that is not the first grid's size, and so counts the puzzles."""

    def __iter__(self) -> Iterator[Entry]:
        held: list[Entry] = []
        for entry in self._with_one_error_for_junk():
            self._found += 1
            self._ahead.idle = 0
            held.append(entry)
            # Until a second puzzle shows that it was a count, it may have been a wrong size.
            if not self._count or self._found > 1:
                yield from held
                held = []
        if self._count and int(self._count.text) != self._found:
            yield error_at_line(
                self._count.number,
                Message.of(
                    "{text} is neither the size of the grid below it nor the number of puzzles, "
                    "which is {found}",
                    text=self._count.text,
                    found=self._found,
                ),
            )
        else:
            yield from held

    def _with_one_error_for_junk(self) -> Iterator[Entry]:
        """Text that gives many errors and no puzzle is not a collection of bad puzzles."""
        errors: list[PuzzleError] = []
        try:
            for entry in self._entries():
                if isinstance(entry, Puzzle) or entry.id is not None or self._has_a_puzzle:
                    self._has_a_puzzle = True
                    yield from errors
                    errors = []
                    yield entry
                else:
                    errors.append(entry)
                    if len(errors) == limits.MOST_HELD_BACK:
                        break
        except StopReadingError as stop:
            errors.append(stop.reason)
        if len(errors) > _MOST_SEPARATE_ERRORS:
            errors = [_for_all_the_rest(errors[0])]
        yield from errors

    def _entries(self) -> Iterator[Entry]:
        while (line := self._ahead[0]).kind is not Kind.END:
            try:
                if line.kind is Kind.READ:
                    self._ahead.take()
                    yield from self._already_read(line)
                elif puzzle := self._advance():
                    self._answers.remember(puzzle)
                    yield puzzle
            except PuzzleError as error:
                name = self._names.get("id")
                self._forget_the_text_above()
                yield with_id(error, name if isinstance(name, str | int) else None)

    def _forget_the_text_above(self) -> None:
        self._names, self._is_named, self._text_above = {}, False, None

    def _pass_over_an_answer(self) -> None:
        """Its heading says nothing about the grid after it."""
        self._forget_the_text_above()
        self._answers.heading = ""

    def _already_read(self, line: Line) -> Iterator[Entry]:
        """Of other formats, only a bare array can be an answer."""
        self._has_a_puzzle = True
        self._answers.hear(line.array_name or "")
        may_be_an_answer = line.array_name is not None and self._layout != "bare"
        has_words = bool(line.array_name or self._names)
        for entry in line.entries:
            if isinstance(entry, Puzzle):
                if may_be_an_answer and self._answers.is_one(entry, has_words):
                    self._pass_over_an_answer()
                    continue
                self._answers.remember(entry)
            yield self._named(entry)

    def _named(self, entry: Entry) -> Entry:
        names = self._names
        self._forget_the_text_above()
        if isinstance(entry, PuzzleError) or not names:
            return entry
        given = {name: value for name, value in entry if value is not None}
        return Puzzle.model_validate(names | given)

    @property
    def _is_in_doubt(self) -> bool:
        """Whether nobody has said that the next grid is a puzzle, whatever it looks like."""
        return self._layout != "bare" and not self._is_named

    def _advance(self) -> Puzzle | None:
        """Takes one line that is no grid, or else one answer or one grid."""
        ahead = self._ahead
        if self._is_in_doubt and (taken := self._answers.lines_at(ahead)):
            ahead.take(taken)
            self._pass_over_an_answer()
            return None
        ahead.replace(0, notes.rows_without_words(ahead, 0))
        line = ahead[0]
        if line.kind in (Kind.ROW, Kind.SIZE) and line.width <= 2:  # It may be the grid's size.
            ahead.replace(1, notes.rows_without_words(ahead, 1))
        if slips.looks_mistyped(line):
            raise self._spoilt(slips.mistyped(line), line.width)
        is_row = line.kind is Kind.ROW and not titles.is_title_at(self._ahead, 0, self._layout)
        if is_row or line.kind is Kind.SIZE:
            return self._puzzle()
        self._ahead.take()
        self._text_above = line if line.kind is Kind.TEXT else None
        if line.kind is Kind.NAME:
            self._names[line.text] = line.value
            self._is_named = True
        elif line.text:
            self._answers.hear(line.text)
            if not line.comment:
                self._names.setdefault("title", plain(line.text)[: limits.LONGEST_TITLE])
        return None

    def _spoilt(self, error: PuzzleError, width: int) -> PuzzleError:
        """Skips the rest of a grid that has an error in it, so that no part is read alone."""
        self._ahead.take()
        try:
            while slips.belongs_to_a_spoilt_grid(self._ahead, width):
                line = self._ahead[0]
                if width > WIDEST_WHOLE_PUZZLE:
                    raise StopReadingError(error)
                is_a_short_row = line.kind is Kind.ROW and line.width != width
                if is_a_short_row and sizes.header_at(self._ahead, 0, "headed"):
                    break
                self._ahead.take()
        except StopReadingError:
            raise StopReadingError(error) from None
        return error

    def _puzzle(self) -> Puzzle | None:
        first = self._ahead[0]
        try:
            header = sizes.header_at(self._ahead, 0, self._layout)
            if not header:
                number = numbering.number_above_a_grid(self._ahead, self._layout, self._found > 0)
                if number is not None and not self._line_each:
                    self._take_a_lone_number(number)
                    return None
            grid, taken = self._sized_grid(header) if header else self._plain_grid()
        except PuzzleError as error:
            rows = self._ahead.rows_from(1)
            raise self._spoilt(error, rows[-1].width if rows else first.width) from None
        self._ahead.take(taken)
        self._text_above = None
        self._has_whole_rows |= taken > 1
        try:
            check_size(len(grid), len(grid[0]))
            trusted = self._layout == "bare" or first.names_its_place
            if self._is_in_doubt and not trusted:
                self._check_plausibility(grid, shape_is_given=bool(header) or first.certain)
            puzzle = puzzle_with_letters(grid, trusted, **self._names)
        except PuzzleError as error:
            raise at_line(first.number, error) from None
        self._forget_the_text_above()
        return puzzle

    def _check_plausibility(self, grid: list[list[Cell]], shape_is_given: bool) -> None:
        doubt = plausibility.doubt_about_the_squares(grid)
        if not shape_is_given and self._layout != "joined":
            doubt = doubt or plausibility.doubt_about_the_shape(grid)
        if self._answers.is_certain():
            doubt = Message.of(
                "this stands under {text}, but is no answer to the puzzle above. Remove it",
                text=repr(self._answers.heading[:30]),
            )
            self._answers.heading = ""
        if doubt:
            raise unlikely_puzzle(doubt)

    def _take_a_lone_number(self, number: int) -> None:
        """A count of the puzzles at the top, or a puzzle's own number above it."""
        line = self._ahead[0]
        if not self._count and numbering.could_be_a_count(line, self._found):
            self._count = line
        else:
            self._names.setdefault("title", line.text)
            if self._count and numbering.follows_on_from(self._count, number, self._found):
                self._count = None
        self._ahead.take()

    def _sized_grid(self, header: sizes.Header) -> tuple[list[list[Cell]], int]:
        """The grid below a size, and how many lines the two take."""
        ahead, top = self._ahead, self._ahead[0]
        ahead.take(sizes.start_of_the_grid(ahead, header) - 1, at=1)
        try:
            check_size(*header.sides)
        except PuzzleError as error:
            raise at_line(top.number, error) from None
        rows = extent.rows_at(ahead, 1, self._layout)
        height = sizes.height_in(header, rows)
        marks = pencilbox.marks_at(ahead, 1 + height, height) if header.lines == 2 else []
        if marks and len(rows) >= height:
            grid = pencilbox.with_blanks(shape.grid_of(rows[:height], "bare"))
            return with_marks(grid, [line.text for line in marks], marks[0].number), 1 + 2 * height
        if (square := self._square_above_its_answer(1)) and header.sides == (len(square),) * 2:
            return [row.cells for row in square], 1 + len(square)
        if not rows:
            raise error_at_line(
                top.number, Message.of("no grid follows the size {size}", size=top.text)
            )
        rows, taken = gaps.across_gaps(ahead, rows, 1, height, self._layout)
        slips.check_neighbours(ahead, self._text_above, rows, 1 + taken)
        underlines.add_circles(ahead, rows, 1 + taken)
        # The size settles whether there are headings.
        exact = sizes.has_size(header, len(rows), rows[0].width)
        grid = shape.grid_of(rows, "bare" if exact else "headed")
        if not sizes.has_size(header, len(grid), len(grid[0])):
            raise error_at_line(
                top.number,
                Message.of(
                    "the size is given as {first} by {second}, but the grid below is {height} by "
                    "{width}",
                    first=header.sides[0],
                    second=header.sides[1],
                    height=len(grid),
                    width=len(grid[0]),
                ),
            )
        if header.lines == 2 and pencilbox.zeros_are_blanks(rows, self._layout):
            grid = pencilbox.with_blanks(grid)
        return grid, 1 + taken

    def _square_above_its_answer(self, start: int) -> list[Line]:
        is_ours = self._ahead[start].names_its_place
        return (
            square_above_its_answer(self._ahead, start) if self._is_in_doubt and not is_ours else []
        )

    def _is_beside_another_grid(self, line: Line) -> bool:
        below = self._ahead[self._ahead.past_blanks(1)]
        return self._has_whole_rows or (below.kind is Kind.ROW and below.width != line.width)

    def _plain_grid(self) -> tuple[list[list[Cell]], int]:
        """A grid with no size above it, and how many lines it takes."""
        first = self._ahead[0]
        if self._layout == "lines" or (self._line_each and folding.is_whole_puzzle(first)):
            return folding.folded(first, "lines"), 1
        if square := self._square_above_its_answer(0):
            return shape.grid_of(square, self._layout), len(square)
        rows = extent.rows_at(self._ahead, 0, self._layout)
        if self._layout == "auto" and folding.is_a_puzzle_a_line(rows):
            self._line_each = True
            return folding.folded(first, "lines"), 1
        rows, taken = gaps.across_gaps(self._ahead, rows, 0, None, self._layout)
        slips.check_neighbours(self._ahead, self._text_above, rows, taken)
        underlines.add_circles(self._ahead, rows, taken)
        if self._layout == "auto" and len(rows) == 1 and self._is_beside_another_grid(first):
            folding.check_among_grids(first)
        return shape.grid_of(rows, self._layout), taken


def _for_all_the_rest(error: PuzzleError) -> PuzzleError:
    return extended(
        error,
        lambda text: Message.of("{problem}. Nothing after that could be read either", problem=text),
    )
