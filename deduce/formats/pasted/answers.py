"""Finds the answer that stands below a puzzle, so that it is not read as a further one."""

import re
from collections import deque
from itertools import takewhile

from deduce.errors import PuzzleError
from deduce.formats.answer_forms import (
    SHORTEST_LIST,
    is_a_mask,
    is_an_answer,
    lists_shaded_squares,
    table_of,
)
from deduce.formats.cells import cells_of
from deduce.formats.letters import puzzle_with_letters
from deduce.formats.pasted.line import Kind, Line
from deduce.formats.pasted.rows import BARS, unwrapped
from deduce.formats.pasted.window import Window
from deduce.formats.plausibility import is_ordinary
from deduce.models.base import Place
from deduce.models.puzzle import Puzzle
from deduce.runtime import limits

_ANSWER = (
    r"(?:answer|solution|solved|shaded|l[öo]e?sung|soluci[oó]n|soluzion|solu[cç][aã]o"
    r"|oplossing|r[ée]ponse|respuesta|rozwi[aą]zani|l[öø]sning|ratkaisu|решени|ответ"
    r"|答|解答|正解|정답)"
)
_MENTIONS_AN_ANSWER = re.compile(f"(?<![a-z]){_ANSWER}", re.IGNORECASE)
_ONLY_SAYS_ANSWER = re.compile(rf"\W*+{_ANSWER}\w{{0,2}}+[\W\d]*+", re.IGNORECASE)
_WRITTEN = (Kind.ROW, Kind.TEXT, Kind.COMMENT, Kind.SIZE)
"""The kinds that a row of an answer may seem to be: `1X2` looks like a size, `# o o` a comment."""
_BETWEEN_SIDES = re.compile("[ x,]+")
_SEPARATORS = re.compile(r"[\s,;\"]+")
_COMPACT_SIGN = re.compile(r"\([0-9]\)|\[[0-9]\]|[^\ufe0f]")
_NAMED_SQUARE = re.compile(r"r([0-9]{1,3})c([0-9]{1,3})|\b([a-z])([0-9]{1,2})\b")
_REMEMBERED = 100
_LONGEST_LIST = limits.LONGEST_SIDE**2 // 2


class Answers:
    """Remembers the latest puzzles. Answers may be gathered at the end of a file, but only under
    a heading: until then, just the last puzzle counts."""

    def __init__(self) -> None:
        self.puzzles: deque[Puzzle] = deque(maxlen=_REMEMBERED)
        self.heading = ""
        """The text since the last grid that speaks of an answer, if any did."""
        self._have_begun = False

    def remember(self, puzzle: Puzzle) -> None:
        self.puzzles.append(puzzle)
        self.heading = ""

    def note_text(self, text: str) -> None:
        """Takes note of text between grids, which may be the heading of an answer."""
        if _MENTIONS_AN_ANSWER.search(text[:200]):
            self.heading = text[:200]
            self._have_begun |= self.one_must_follow

    @property
    def one_must_follow(self) -> bool:
        """Whether a puzzle has been read, and since then a heading has said only "answer"."""
        return bool(self.puzzles and _ONLY_SAYS_ANSWER.fullmatch(self.heading))

    def lines_at(self, window: Window) -> int:
        """How many of the next lines are an answer, with its size if it has one."""
        if not self.puzzles or window[0].kind not in _WRITTEN:
            return 0
        if taken := _answer_at(window, 0, self.puzzles[-1], bool(self.heading)):
            return taken
        earlier = reversed(self.puzzles) if self._have_begun else ()
        return next(filter(None, (_sized_grid_at(window, 0, one, False) for one in earlier)), 0)

    def include(self, array: Puzzle, has_words: bool) -> bool:
        """Whether an array that was read as a puzzle is the answer to the last. With no words
        before it, it may be one of a collection of odd grids, so the last must be ordinary."""
        if not self.puzzles or not (has_words or is_ordinary(self.puzzles[-1].grid)):
            return False
        last = self.puzzles[-1]
        if (array.height, array.width) == (last.height, last.width):
            return is_an_answer(table_of(array), table_of(last), self.one_must_follow)
        pairs = [(row[0] or 0, row[1] or 0) for row in array.grid]
        return array.width == 2 and lists_shaded_squares(pairs, table_of(last), bool(self.heading))


def square_above_its_answer(window: Window, start: int) -> list[Line]:
    """The rows of a square grid here, if its answer follows with no empty line or title between."""
    side = window[start].width
    rows = window.rows_from(start)[:side]
    if not 2 < side == len(rows) or any(row.width != side for row in rows) or rows[0].is_ours:
        return []
    below = window[start + side]
    if below.kind not in _WRITTEN or (below.is_text and below.wordy):
        return []
    try:
        puzzle = puzzle_with_letters([cells_of(row.tokens) for row in rows])
    except PuzzleError:
        return []
    return rows if _answer_at(window, start + side, puzzle, announced=False) else []


def _answer_at(window: Window, start: int, puzzle: Puzzle, announced: bool) -> int:
    """How many lines here are this puzzle's answer, in any form."""
    as_a_grid = _sized_grid_at(window, start, puzzle, announced)
    return as_a_grid or _list_at(window, start, puzzle, announced)


def _sized_grid_at(window: Window, start: int, puzzle: Puzzle, announced: bool) -> int:
    """An answer may repeat the puzzle's size, on one line or two."""
    sides = {str(puzzle.height), str(puzzle.width)}
    for skipped in range(3):
        if taken := _grid_at(window, start + skipped, puzzle, announced):
            return skipped + taken
        if not sides.issuperset(_BETWEEN_SIDES.split(window[start + skipped].text, maxsplit=2)):
            break
    return 0


def _grid_at(window: Window, start: int, puzzle: Puzzle, announced: bool) -> int:
    """How many lines here are an answer in the puzzle's shape, or in one line."""
    height, width = puzzle.height, puzzle.width
    first = _signs(window[start], width)
    if len(first) == height * width and (announced or height > 2):
        folded = [first[at : at + width] for at in range(0, len(first), width)]
        return int(is_an_answer(folded, table_of(puzzle), announced))
    if len(first) != width or not _could_start_an_answer(first, puzzle):
        return 0
    step = 2 if window[start + 1].kind is Kind.BLANK else 1
    rows = (_signs(window[start + step * index], width) for index in range(height))
    table = list(takewhile(lambda signs: len(signs) == width, rows))
    if len(table) == height:
        is_one = is_an_answer(table, table_of(puzzle), announced)
    else:
        # A row of dashes, with no shade in it, was passed over as a ruled line.
        is_one = "-" in first and not any(map(str.isdecimal, first)) and is_a_mask(table)
    return step * (len(table) - 1) + 1 if is_one else 0


def _could_start_an_answer(signs: list[str], puzzle: Puzzle) -> bool:
    """A quick look at one row, which rules out nearly every further puzzle."""
    return len(set(signs)) <= 2 or not any(
        sign.isdecimal() and sign not in ("0", str(number))
        for sign, number in zip(signs, puzzle.grid[0], strict=True)
    )


def _signs(line: Line, width: int) -> list[str]:
    """What stands for each square on a line that may be a row of an answer of this width."""
    if line.kind not in _WRITTEN or line.is_ours:
        return []
    if line.kind is Kind.ROW and line.width == width:
        return list(line.tokens)
    text = BARS.sub(" ", unwrapped(line.raw or line.text))
    signs = [sign for sign in _SEPARATORS.split(text, maxsplit=width * width + 2) if sign]
    return _COMPACT_SIGN.findall(signs[0]) if len(signs) == 1 else signs


def _list_at(window: Window, start: int, puzzle: Puzzle, announced: bool) -> int:
    """How many lines here list the puzzle's shaded squares."""
    pairs: list[Place] = []
    lines = 0
    while len(pairs) < _LONGEST_LIST and (found := _pairs(window[start + lines], lines == 0)):
        pairs += found
        lines += 1
    if len(pairs) < (1 if announced else SHORTEST_LIST) or window[start + lines].kind is Kind.ROW:
        return 0
    # Rows of two that are not all different are more likely a narrow puzzle.
    is_a_list = len(set(pairs)) == len(pairs)
    return lines if is_a_list and lists_shaded_squares(pairs, table_of(puzzle), announced) else 0


def _pairs(line: Line, is_first: bool) -> list[Place]:
    """The squares that a line lists, as `1,3`, `(1,3) (2,4)`, `r1c3` or `C1`. Only a first line can
    list several with nothing to show where each pair ends."""
    if not (line.kind is Kind.ROW or line.is_text) or line.is_ours or line.wordy:
        return []
    is_of_pairs = line.width == 2 or (is_first and line.width % 2 == 0)
    if line.kind is Kind.ROW and not (line.compact or is_of_pairs):
        return []
    if named := _NAMED_SQUARE.findall(line.text.lower()):
        return [
            (int(row or rank), int(column) if column else ord(file) - ord("a") + 1)
            for row, column, file, rank in named
        ]
    numbers = [int(digits) for digits in re.findall("[0-9]{1,9}", line.text)]
    return [] if len(numbers) % 2 else list(zip(numbers[::2], numbers[1::2], strict=True))
