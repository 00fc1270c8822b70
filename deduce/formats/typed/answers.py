"""Finds the answer that stands below a puzzle, so that it is not read as a further one."""

import re
from collections import deque
from itertools import takewhile

from deduce.errors import PuzzleError
from deduce.formats.typed import solutions
from deduce.formats.typed.letters import puzzle_with_letters
from deduce.formats.typed.line import Kind, Line
from deduce.formats.typed.lookahead import Lookahead
from deduce.formats.typed.plausibility import is_ordinary
from deduce.formats.typed.solutions import Table
from deduce.formats.typed.tokens import BARS, unwrapped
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
_WRITTEN = (Kind.ROW, Kind.TEXT, Kind.SIZE)
"""A compact row with an X in it looks like a size."""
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
        self._puzzles: deque[Puzzle] = deque(maxlen=_REMEMBERED)
        self._have_begun = False
        self.heading = ""
        """The text since the last grid that speaks of an answer, if any did."""

    def remember(self, puzzle: Puzzle) -> None:
        """What follows may be this puzzle's answer.

        >>> answers = Answers()
        >>> answers.remember(Puzzle(grid=[[1, 1], [1, 2]]))
        >>> answers.lines_at(ahead("x o", "o o"))
        2
        """
        self._puzzles.append(puzzle)
        self.heading = ""

    def hear(self, text: str) -> None:
        """Takes note of text between grids.

        >>> answers = Answers()
        >>> answers.hear("Its solution:")
        >>> answers.heading
        'Its solution:'
        """
        if _MENTIONS_AN_ANSWER.search(text[:200]):
            self.heading = text[:200]
            self._have_begun |= bool(self._puzzles) and self.is_certain()

    def is_certain(self) -> bool:
        """Whether a puzzle has been read, and since then a heading has said only "answer".

        >>> answers = Answers()
        >>> answers.remember(Puzzle(grid=[[1, 1], [1, 2]]))
        >>> answers.hear("No solution")
        >>> answers.is_certain()
        False
        """
        return bool(self._puzzles and _ONLY_SAYS_ANSWER.fullmatch(self.heading))

    def lines_at(self, ahead: Lookahead) -> int:
        """How many of the next lines are an answer, with its size if it has one.

        >>> Answers().lines_at(ahead("x o", "o o"))
        0
        """
        if not self._puzzles:
            return 0
        if taken := lines_of_an_answer(ahead, 0, self._puzzles[-1], bool(self.heading)):
            return taken
        earlier = reversed(self._puzzles) if self._have_begun else ()
        return next(filter(None, (_sized_grid_at(ahead, 0, one, False) for one in earlier)), 0)

    def is_one(self, array: Puzzle, has_words: bool) -> bool:
        """Whether an array that was read as a puzzle is the answer to the last. With no words
        before it, it may be one of a collection of odd grids, so the last must be ordinary.

        >>> answers = Answers()
        >>> answers.remember(Puzzle(grid=[[1, 1], [1, 2]]))
        >>> answers.is_one(Puzzle(grid=[[1, 0], [0, 0]]), has_words=True)
        True
        """
        if not self._puzzles:
            return False
        puzzle, announced = self._puzzles[-1], bool(self.heading)
        if not has_words and not is_ordinary(puzzle.grid):
            return False
        table, original = solutions.table_of(array), solutions.table_of(puzzle)
        if (array.height, array.width) == (puzzle.height, puzzle.width):
            return _is_an_answer(table, puzzle, announced=self.is_certain())
        pairs = [(row[0] or 0, row[1] or 0) for row in array.grid]
        return array.width == 2 and solutions.lists_shaded_squares(pairs, original, announced)


def lines_of_an_answer(ahead: Lookahead, start: int, puzzle: Puzzle, announced: bool) -> int:
    """How many lines here are this puzzle's answer, in any form. Less proof is needed if a heading
    has `announced` it.

    >>> lines_of_an_answer(ahead("x o", "o o"), 0, Puzzle(grid=[[1, 1], [1, 2]]), announced=False)
    2
    """
    if ahead[start].kind not in _WRITTEN:
        return 0
    as_a_grid = _sized_grid_at(ahead, start, puzzle, announced)
    return as_a_grid or _list_at(ahead, start, puzzle, announced)


def square_above_its_answer(ahead: Lookahead, start: int) -> list[Line]:
    """The rows of a square grid here, if its answer follows with no empty line or title between.

    >>> show(square_above_its_answer(ahead("112", "231", "323", "100", "000", "001"), 0))
    ['1 1 2', '2 3 1', '3 2 3']
    """
    side = ahead[start].width
    rows = ahead.rows_from(start)[:side]
    if not 2 < side == len(rows) or any(row.width != side for row in rows):
        return []
    below = ahead[start + side]
    if below.kind not in _WRITTEN or (below.kind is Kind.TEXT and below.wordy):
        return []
    try:
        puzzle = puzzle_with_letters([row.cells for row in rows])
    except PuzzleError:
        return []
    return rows if lines_of_an_answer(ahead, start + side, puzzle, announced=False) else []


def _sized_grid_at(ahead: Lookahead, start: int, puzzle: Puzzle, announced: bool) -> int:
    """An answer may repeat the puzzle's size, on one line or two.

    >>> _sized_grid_at(ahead("2x2", "x o", "o o"), 0, Puzzle(grid=[[1, 1], [1, 2]]), False)
    3
    """
    sides = {str(puzzle.height), str(puzzle.width)}
    for skipped in range(3):
        if taken := _grid_at(ahead, start + skipped, puzzle, announced):
            return skipped + taken
        if not sides.issuperset(_BETWEEN_SIDES.split(ahead[start + skipped].text, maxsplit=2)):
            break
    return 0


def _grid_at(ahead: Lookahead, start: int, puzzle: Puzzle, announced: bool) -> int:
    """How many lines here are an answer in the puzzle's shape, or in one line.

    >>> _grid_at(ahead("1000"), 0, Puzzle(grid=[[1, 1], [1, 2]]), announced=True)
    1
    """
    height, width = puzzle.height, puzzle.width
    first = _signs(ahead[start], width)
    if len(first) == height * width and (announced or height > 2):
        folded = [first[at : at + width] for at in range(0, len(first), width)]
        return int(_is_an_answer(folded, puzzle, announced))
    if len(first) != width or not _could_start_an_answer(first, puzzle):
        return 0
    step = 2 if ahead[start + 1].kind is Kind.BLANK else 1
    rows = (_signs(ahead[start + step * index], width) for index in range(height))
    table = list(takewhile(lambda signs: len(signs) == width, rows))
    if len(table) == height:
        is_one = _is_an_answer(table, puzzle, announced)
    else:
        # A row of dashes, with no shade in it, was passed over as a ruled line.
        is_one = "-" in first and not any(map(str.isdecimal, first)) and solutions.is_a_mask(table)
    return step * (len(table) - 1) + 1 if is_one else 0


def _could_start_an_answer(signs: list[str], puzzle: Puzzle) -> bool:
    """A quick look at one row, which rules out nearly every further puzzle.

    >>> _could_start_an_answer(["3", "2", "1"], Puzzle(grid=[[1, 2, 3], [2, 3, 1]]))
    False
    """
    return len(set(signs)) <= 2 or not any(
        sign.isdecimal() and sign not in ("0", str(number))
        for sign, number in zip(signs, puzzle.grid[0], strict=True)
    )


def _is_an_answer(table: Table, puzzle: Puzzle, announced: bool) -> bool:
    """For a table of the puzzle's shape.

    >>> _is_an_answer(["x1", "12"], Puzzle(grid=[[1, 1], [1, 2]]), announced=False)
    True
    """
    original = solutions.table_of(puzzle)
    if solutions.is_a_mask(table) and not solutions.is_a_mask(original):
        return True
    return solutions.is_a_marked_copy(table, original, announced)


def _signs(line: Line, width: int) -> list[str]:
    """What stands for each square on a line that may be a row of an answer of this width.

    >>> _signs(line("# . #"), 3), _signs(line("#.#"), 3), _signs(line("#12"), 2)
    (['#', '.', '#'], ['#', '.', '#'], ['#1', '2'])
    """
    if line.kind not in _WRITTEN or line.names_its_place:
        return []
    if line.kind is Kind.ROW and line.width == width:
        return line.tokens
    text = BARS.sub(" ", unwrapped(line.raw or line.text))
    signs = [sign for sign in _SEPARATORS.split(text, maxsplit=width * width + 2) if sign]
    return _COMPACT_SIGN.findall(signs[0]) if len(signs) == 1 else signs


def _list_at(ahead: Lookahead, start: int, puzzle: Puzzle, announced: bool) -> int:
    """How many lines here list the puzzle's shaded squares.

    >>> _list_at(ahead("(1,1)"), 0, Puzzle(grid=[[1, 1], [1, 2]]), announced=True)
    1
    """
    pairs: list[Place] = []
    lines = 0
    while len(pairs) < _LONGEST_LIST and (found := _pairs(ahead[start + lines], alone=lines == 0)):
        pairs += found
        lines += 1
    if not pairs or ahead[start + lines].kind is Kind.ROW or (len(pairs) < 3 and not announced):
        return 0
    # Rows of two that are not all different are more likely a narrow puzzle.
    is_a_list = len(set(pairs)) == len(pairs)
    original = solutions.table_of(puzzle)
    return lines if is_a_list and solutions.lists_shaded_squares(pairs, original, announced) else 0


def _pairs(line: Line, alone: bool) -> list[Place]:
    """The squares that a line lists. Only a line that may stand `alone` can list several with
    nothing to show where each pair ends.

    >>> _pairs(line("1,3"), alone=False), _pairs(line("(1,3) (2,4)"), alone=False)
    ([(1, 3)], [(1, 3), (2, 4)])
    >>> _pairs(line("r1c3, D2"), alone=False), _pairs(line("1 3 2 4"), alone=False)
    ([(1, 3), (2, 4)], [])
    """
    if line.kind not in (Kind.ROW, Kind.TEXT) or line.names_its_place:
        return []
    if line.kind is Kind.ROW and not line.compact:
        is_of_pairs = line.width == 2 or (alone and line.width % 2 == 0)
        if not is_of_pairs:
            return []
    if line.wordy:
        return []
    if named := _NAMED_SQUARE.findall(line.text.lower()):
        return [
            (int(row or rank), int(column) if column else ord(file) - ord("a") + 1)
            for row, column, file, rank in named
        ]
    numbers = [int(digits) for digits in re.findall("[0-9]{1,9}", line.text)]
    return [] if len(numbers) % 2 else list(zip(numbers[::2], numbers[1::2], strict=True))
