"""The shallower depths of a hint, made from the same step as its answer."""

from techniques.catalogue import RANK
from techniques.core import words
from techniques.core.grid import Grid
from techniques.core.squares import Squares, first
from techniques.core.technique import Deduction
from techniques.named import FOLLOW_UPS
from techniques.routine.twin_shading import TWIN_SHADING

_BLOCK = 4


def key_step(told: list[Deduction]) -> Deduction:
    """The step that the player is least likely to see alone; of routine ones, the last."""
    ideas = [step for step in told if step.move.technique not in FOLLOW_UPS]
    return max(ideas, key=lambda step: RANK[step.move.technique], default=told[-1])


def area_of(grid: Grid, step: Deduction, at_conclusion: bool) -> tuple[Squares, str]:
    """Where to look for a step: always at some of its evidence, unless `at_conclusion`."""
    concluded, evidence = step.move.squares, step.argument.because
    if step.move.technique is TWIN_SHADING:
        evidence = 1 << step.move.pattern[0]
    area, name = area_around(grid, evidence | concluded, concluded)
    if at_conclusion or area & evidence or not evidence:
        return area, name
    return area_around(grid, evidence | concluded, evidence)


def area_around(grid: Grid, squares: Squares, focus: Squares) -> tuple[Squares, str]:
    """The line that holds all the squares, or else a block that holds the focus, and its name."""
    geometry = grid.geometry
    row, column = geometry.places[first(focus)]
    for line, name in (
        (geometry.rows[row - 1], f"row {row}"),
        (geometry.columns[column - 1], f"column {column}"),
    ):
        if not squares & ~line:
            return line, name
    rows, columns = _span(row, grid.height), _span(column, grid.width)
    block = sum(geometry.rows[r - 1] for r in rows) & sum(geometry.columns[c - 1] for c in columns)
    return block, f"rows {rows[0]} to {rows[-1]}, columns {columns[0]} to {columns[-1]}"


def _span(index: int, length: int) -> range:
    """Blocks start on a fixed lattice: one that was centred would point at the square."""
    size = min(_BLOCK if length > 5 else 3, length)
    start = max(1, min(index - 1 - index % 2, length - size + 1))
    return range(start, start + size)


def clue(grid: Grid, step: Deduction) -> tuple[Squares, str]:
    """The evidence, and words that name the technique but not the move."""
    technique, evidence = step.move.technique, step.argument.because
    if technique.is_search:
        evidence |= step.move.squares
    where = f": look at {words.some_of(grid, evidence)}" if evidence else ""
    return evidence, f"{technique.title}{where}. {technique.question}"
