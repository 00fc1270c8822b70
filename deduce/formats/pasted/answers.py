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
    pairs_in,
    table_of,
)
from deduce.formats.cells import Entry, cells_of
from deduce.formats.letters import puzzle_with_letters
from deduce.formats.pasted.line import Kind, Line
from deduce.formats.pasted.rows import BARS, unwrapped
from deduce.formats.pasted.window import Window
from deduce.formats.plausibility import is_ordinary
from deduce.formats.refusals import LongListError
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
_LETTERS = re.compile(r"[^\W\d]+")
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
        if mentions_an_answer(text):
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

    def include(self, array: Entry, has_words: bool) -> bool:
        """Whether an array that another reader has read is the answer to the last. With no words
        before it, it may be one of a collection of odd grids, so the last must be ordinary."""
        if not self.puzzles or not (has_words or is_ordinary(self.puzzles[-1].grid)):
            return False
        last = self.puzzles[-1]
        if isinstance(array, PuzzleError):
            pairs = array.pairs if isinstance(array, LongListError) else ()
            return bool(pairs) and lists_shaded_squares(pairs, table_of(last), bool(self.heading))
        if (array.height, array.width) == (last.height, last.width):
            return is_an_answer(table_of(array), table_of(last), self.one_must_follow)
        pairs = [(row[0] or 0, row[1] or 0) for row in array.grid]
        return array.width == 2 and lists_shaded_squares(pairs, table_of(last), bool(self.heading))


def mentions_an_answer(text: str) -> bool:
    return bool(_MENTIONS_AN_ANSWER.search(text[:200]))


def square_above_its_answer(window: Window, start: int) -> list[Line]:
    """The rows of a square grid here, if its answer follows with no empty line or title between."""
    side = window[start].width
    rows = window.rows_from(start)[:side]
    if not 2 < side == len(rows) or any(row.width != side for row in rows) or rows[0].is_ours:
        return []
    if window[start + side].kind not in _WRITTEN:
        return []
    try:
        puzzle = puzzle_with_letters([cells_of(row.tokens) for row in rows])
    except PuzzleError:
        return []
    return rows if _answer_at(window, start + side, puzzle, announced=False) else []


def _answer_at(window: Window, start: int, puzzle: Puzzle, announced: bool) -> int:
    """How many lines here are this puzzle's answer, in any form."""
    as_a_grid = _sized_grid_at(window, start, puzzle, announced)
    as_a_grid = as_a_grid or _copy_with_gaps_at(window, start, puzzle)
    return as_a_grid or _list_at(window, start, puzzle, announced)


def _copy_with_gaps_at(window: Window, start: int, puzzle: Puzzle) -> int:
    """How many lines here are the puzzle again, with its shaded numbers left out."""
    missing = 0
    for index, row in enumerate(table_of(puzzle)):
        line, original = window[start + index], "".join(row)
        kept, unused = "".join(line.tokens), iter(original)
        is_long_enough = 3 * len(kept) >= len(original) and not line.is_ours
        if not (is_long_enough and all(digit in unused for digit in kept)):
            return 0
        missing += len(original) - len(kept)
    return puzzle.height if missing > 1 and is_ordinary(puzzle.grid) else 0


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
    """How many lines here list the puzzle's shaded squares, with a heading or words that lead in.
    Only the first line of the list may bring new words: later ones start the next puzzle."""
    top = window[start]
    end = first = start + (top.wordy and not _pairs(top))
    pairs: list[Place] = []
    while len(pairs) < _LONGEST_LIST and (found := _pairs(line := window[end])):
        if line.wordy and not _words_in(line) <= _words_in(window[first]):
            break
        pairs += found
        end += 1
    # Rows of two that are not all different are more likely a narrow puzzle.
    if not pairs or len(set(pairs)) < len(pairs) or window[end].kind is Kind.ROW:
        return 0
    # A title may have a pair of numbers in it, and a grid has rows of many.
    second = window[first + 1]
    could_be_a_grid = second.kind is Kind.ROW and second.width > 2 and not second.compact
    announced = (announced or mentions_an_answer(top.text)) and not could_be_a_grid
    is_long_enough = len(pairs) >= SHORTEST_LIST or (announced and not window[first].wordy)
    is_a_list = is_long_enough and lists_shaded_squares(pairs, table_of(puzzle), announced)
    return end - start if is_a_list else 0


def _words_in(line: Line) -> set[str]:
    return set(_LETTERS.findall(line.text.lower()))


def _pairs(line: Line) -> list[Place]:
    """The squares that a line lists, as `1,3`, `(1,3) (2,4)`, `row 1, column 3`, `r1c3` or `C1`."""
    if not (line.kind is Kind.ROW or line.is_text) or line.is_ours:
        return []
    if line.kind is Kind.ROW and not line.compact and line.width % 2:
        return []
    if named := _NAMED_SQUARE.findall(line.text.lower()):
        return [
            (int(row or rank), int(column) if column else ord(file) - ord("a") + 1)
            for row, column, file, rank in named
        ]
    return pairs_in(line.raw if line.raw.lower().startswith("row") else line.text)
