"""A puzzle's numbers, and which squares are twins."""

from collections.abc import Mapping, Sequence
from typing import Any

from techniques.core.geometry import geometry_of
from techniques.core.squares import Square, Squares


class Grid:
    def __init__(
        self, rows: Sequence[Sequence[int | None]], labels: Mapping[int, str] | None = None
    ) -> None:
        self.rows, self.labels = rows, labels or {}
        self.height, self.width = len(rows), len(rows[0])
        self.geometry = geometry_of(self.height, self.width)
        self.names = self.geometry.names
        # Each blank gets a negative number of its own, so that it equals no other square.
        self.numbers = [
            ~square if number is None else number
            for square, number in enumerate([number for row in rows for number in row])
        ]
        self.twins = self._find_twins()
        self.notes: dict[object, Any] = {}
        """What techniques have worked out from the numbers alone."""

    def _find_twins(self) -> list[Squares]:
        holding: dict[int, Squares] = {}
        for square, number in enumerate(self.numbers):
            if number >= 0:
                holding[number] = holding.get(number, 0) | 1 << square
        geometry = self.geometry
        crosses = (row ^ column for row in geometry.rows for column in geometry.columns)
        return [
            holding[number] & cross if number >= 0 else 0
            for number, cross in zip(self.numbers, crosses, strict=True)
        ]

    def label(self, square: Square) -> str:
        """The square's number as it was typed; empty for a blank."""
        number = self.numbers[square]
        return "" if number < 0 else self.labels.get(number) or str(number)

    def twins_apart(self, distance: int) -> list[tuple[Square, Square]]:
        """Twins at this distance: those in rows, then those in columns, in reading order."""
        if distance not in self.notes:
            numbers, width = self.numbers, self.width
            in_rows, in_columns = (
                [
                    (square, square + gap)
                    for square, later in enumerate(numbers[gap:])
                    if numbers[square] == later
                ]
                for gap in (distance, distance * width)
            )
            in_rows = [pair for pair in in_rows if pair[0] % width + distance < width]
            self.notes[distance] = in_rows + in_columns
        pairs: list[tuple[Square, Square]] = self.notes[distance]
        return pairs
