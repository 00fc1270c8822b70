"""Finds the answer that stands below a puzzle, so that it is not read as a further one."""

import re
from collections import deque

from deduce.formats.typed import solutions
from deduce.formats.typed.line import Kind, Line, has_a_word
from deduce.formats.typed.lookahead import FARTHEST, Lookahead
from deduce.formats.typed.solutions import Table
from deduce.formats.typed.tokens import BARS, unwrapped
from deduce.models.base import Place
from deduce.models.puzzle import Puzzle

_ANSWER = (
    r"(?:answer|solution|solved|shaded|black|l[öo]e?sung|soluci[oó]n|soluzion|solu[cç][aã]o"
    r"|oplossing|r[ée]ponse|respuesta|rozwi[aą]zani|l[öø]sning|ratkaisu|решени|ответ"
    r"|答|解答|正解|정답)"
)
_MENTIONS_AN_ANSWER = re.compile(_ANSWER, re.IGNORECASE)
_ONLY_SAYS_ANSWER = re.compile(rf"\W*+{_ANSWER}\w{{0,2}}+[\W\d]*+", re.IGNORECASE)
_SEPARATORS = re.compile(r"[\s,;\"]+")
_COMPACT_SIGN = re.compile(r"\([0-9]\)|\[[0-9]\]|[^\ufe0f]")
_REMEMBERED = 100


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
        if not self._puzzles or ahead[0].kind not in (Kind.ROW, Kind.TEXT, Kind.SIZE):
            return 0
        announced = bool(self.heading)
        for puzzle in reversed(self._puzzles) if self._have_begun else [self._puzzles[-1]]:
            for start in dict.fromkeys((0, _lines_of_a_size(ahead, puzzle))):
                if taken := _grid_at(ahead, start, puzzle, announced):
                    return start + taken
        return _list_at(ahead, self._puzzles[-1], announced)

    def is_one(self, array: Puzzle) -> bool:
        """Whether an array that was read as a puzzle is the answer to the last.

        >>> answers = Answers()
        >>> answers.remember(Puzzle(grid=[[1, 1], [1, 2]]))
        >>> answers.is_one(Puzzle(grid=[[1, 0], [0, 0]]))
        True
        """
        if not self._puzzles:
            return False
        puzzle, announced = self._puzzles[-1], bool(self.heading)
        table, original = solutions.table_of(array), solutions.table_of(puzzle)
        if (array.height, array.width) == (puzzle.height, puzzle.width):
            return _is_an_answer(table, puzzle, announced=self.is_certain())
        pairs = [(row[0] or 0, row[1] or 0) for row in array.grid]
        return array.width == 2 and solutions.lists_shaded_squares(pairs, original, announced)


def _lines_of_a_size(ahead: Lookahead, puzzle: Puzzle) -> int:
    """How many of the next lines only repeat the puzzle's size.

    >>> _lines_of_a_size(ahead("2 2", "x o"), Puzzle(grid=[[1, 1], [1, 2]]))
    1
    """
    sides = {str(puzzle.height), str(puzzle.width)}
    count = 0
    while count < 2 and set(re.split("[ x,]+", ahead[count].text, maxsplit=2)) <= sides:
        count += 1
    return count


def _grid_at(ahead: Lookahead, start: int, puzzle: Puzzle, announced: bool) -> int:
    """How many lines here are an answer in the puzzle's shape, or in one line.

    >>> _grid_at(ahead("1000"), 0, Puzzle(grid=[[1, 1], [1, 2]]), announced=True)
    1
    """
    height, width = puzzle.height, puzzle.width
    first = _signs(ahead[start], width)
    if len(first) == height * width and (announced or height > 2):
        table = [first[at : at + width] for at in range(0, len(first), width)]
        return int(_is_an_answer(table, puzzle, announced))
    if len(first) != width or not _could_start_an_answer(first, puzzle):
        return 0
    table, lines = [first], 1
    while len(table) < height and len(signs := _signs(ahead[start + lines], width)) == width:
        table.append(signs)
        lines += 1
    if len(table) < height:
        # A row of dashes, with no shade in it, was passed over as a ruled line.
        signs_only = not any(sign.isdecimal() for row in table for sign in row)
        return lines if signs_only and "-" in first and solutions.is_a_mask(table) else 0
    goes_on = ahead[start + lines].kind is Kind.ROW and not solutions.is_a_mask(table)
    return lines if _is_an_answer(table, puzzle, announced) and not (goes_on and announced) else 0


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
    if line.kind not in (Kind.ROW, Kind.TEXT) or line.names_its_place:
        return []
    if line.kind is Kind.ROW and line.width == width:
        return line.tokens
    text = BARS.sub(" ", unwrapped(line.raw or line.text))
    signs = [sign for sign in _SEPARATORS.split(text, maxsplit=width * width + 2) if sign]
    return _COMPACT_SIGN.findall(signs[0]) if len(signs) == 1 else signs


def _list_at(ahead: Lookahead, puzzle: Puzzle, announced: bool) -> int:
    """How many lines here list the puzzle's shaded squares.

    >>> _list_at(ahead("(1,1)"), Puzzle(grid=[[1, 1], [1, 2]]), announced=True)
    1
    """
    pairs: list[Place] = []
    lines = 0
    while lines < FARTHEST * 10 and (found := _pairs(ahead[lines], alone=lines == 0)):
        pairs += found
        lines += 1
    if not pairs or ahead[lines].kind is Kind.ROW or (len(pairs) < 3 and not announced):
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
    >>> _pairs(line("1 3 2 4"), alone=False)
    []
    """
    if line.kind not in (Kind.ROW, Kind.TEXT) or line.names_its_place:
        return []
    if line.kind is Kind.ROW and (line.width % 2 or (line.width > 2 and not alone)):
        return []
    if has_a_word(line.text) or (line.kind is Kind.ROW and line.compact):
        return []
    numbers = [int(digits) for digits in re.findall("[0-9]{1,9}", line.text)]
    return [] if len(numbers) % 2 else list(zip(numbers[::2], numbers[1::2], strict=True))
