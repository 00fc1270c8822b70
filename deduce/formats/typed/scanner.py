"""Makes a `Line` of each line in turn, and remembers the little that carries over to the next."""

from collections.abc import Iterable

from deduce.formats.cells import Entry
from deduce.formats.typed.kinds import lines_in
from deduce.formats.typed.line import Kind, Line
from deduce.formats.typed.lookahead import too_long_without_a_puzzle, weight_of
from deduce.runtime import limits


class Scanner:
    def __init__(self) -> None:
        self._rows_are_open = False
        """Whether the last line ended in the middle of rows typed with separators."""
        self._passed_over = 0
        self._weight_passed_over = 0
        self._columns_named = 0

    def typed(self, number: int, raw: str) -> list[Line]:
        """What stands on a line that no other format claimed.

        >>> scanner = Scanner()
        >>> scanner.typed(1, "-----"), scanner.typed(2, "1 2 3")[0].rules_above
        ([], 1)
        """
        found = lines_in(number, raw, self._rows_are_open)
        self._rows_are_open = len(found) > 1 and found[-1].certain
        if found and found[0].kind is Kind.COLUMNS:
            self._columns_named = found.pop().width
        if found:
            found[0].columns_above, self._columns_named = self._columns_named, 0
            found[0].rules_above = self._passed_over
            self._passed_over = self._weight_passed_over = 0
        else:
            self._passed_over += 1
            self._weight_passed_over += weight_of(raw)
            if self._weight_passed_over > limits.MOST_LINES_BETWEEN_PUZZLES:
                raise too_long_without_a_puzzle(number)
        return found

    def already_read(
        self, number: int, entries: Iterable[Entry], ends_open_rows: bool = True
    ) -> Line:
        """A line that stands for puzzles in another format.

        >>> Scanner().already_read(1, []).kind.name
        'READ'
        """
        self._passed_over = self._weight_passed_over = 0
        if ends_open_rows:
            self._rows_are_open = False
        return Line(Kind.READ, number, entries=entries)
