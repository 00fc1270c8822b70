"""Whether the output supports colour and Unicode, and the board as text."""

import os
from collections.abc import Collection
from dataclasses import dataclass
from typing import TextIO

from deduce.models.base import Place
from deduce.models.puzzle import Puzzle

BOLD, DIM, REVERSE, YELLOW, CYAN = "1", "2", "7", "1;33", "1;36"


@dataclass(frozen=True)
class Terminal:
    """The default suits a file or a pipe: no colour, and ASCII apart from users' own text."""

    colour: bool = False
    unicode: bool = False

    @classmethod
    def of(cls, stream: TextIO) -> "Terminal":
        if not stream.isatty() or os.environ.get("TERM") == "dumb":
            return cls()
        return cls(not os.environ.get("NO_COLOR"), "utf" in (stream.encoding or "").lower())

    def styled(self, text: str, *codes: str) -> str:
        return f"\x1b[{';'.join(codes)}m{text}\x1b[0m" if self.colour and codes else text


PLAIN = Terminal()


def board_lines(
    puzzle: Puzzle,
    terminal: Terminal = PLAIN,
    evidence: Collection[Place] = (),
    concluded: Collection[Place] = (),
) -> list[str]:
    """`#3` is shaded and `(3)` circled, so colour adds emphasis and never meaning."""
    rows, columns = range(1, puzzle.height + 1), range(1, puzzle.width + 1)
    labels = {(r, c): puzzle.label(r, c) or "." for r in rows for c in columns}
    size = max(len(str(puzzle.width)), *map(len, labels.values()))
    shaded, circled = set(puzzle.shaded), set(puzzle.circled)

    def cell(place: Place) -> str:
        label = labels[place]
        shown = (
            f"#{label} " if place in shaded else f"({label})" if place in circled else f"{label} "
        )
        codes = [REVERSE] if place in shaded else []
        codes += [YELLOW] if place in concluded else [CYAN] if place in evidence else []
        return terminal.styled(shown.rjust(size + 2), *codes)

    margin = len(str(puzzle.height)) + 1
    bar, rule, cross = ("│", "─", "┌") if terminal.unicode else ("|", "-", "+")
    heading = " ".join(f"c{column} ".rjust(size + 2) for column in columns)
    lines = [
        terminal.styled(f"{'':{margin}}   {heading}".rstrip(), DIM),
        terminal.styled(f"{'':{margin}} {cross}{rule * len(heading)}", DIM),
    ]
    for row in rows:
        side = terminal.styled(f"r{row}".rjust(margin) + f" {bar}", DIM)
        lines.append(f"{side} {' '.join(cell((row, column)) for column in columns)}".rstrip())
    return lines
