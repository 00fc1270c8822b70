"""How the replies for many puzzles are put together."""

import sys

from deduce.cli.runner import Joiner, Reply
from deduce.languages.language import Language
from deduce.render.table import CsvTable, TextTable


class Joined:
    def __init__(self, separator: str = "") -> None:
        self._separator, self._started = separator, False

    def item(self, number: int, reply: Reply) -> str:
        lead = self._separator if self._started and reply.text else ""
        self._started |= bool(reply.text)
        return lead + reply.text

    def end(self) -> str:
        return ""


class Tabulated:
    def __init__(self, as_csv: bool, rated: bool, language: Language) -> None:
        self._table, self._as_csv = (CsvTable if as_csv else TextTable)(rated, language), as_csv

    def item(self, number: int, reply: Reply) -> str:
        return self._table.line(number, reply.row) if reply.row else ""

    def end(self) -> str:
        if self._as_csv:
            # A summary inside the file would be read as one more puzzle.
            print(self._table.summary(), file=sys.stderr)
            return ""
        return f"\n{self._table.summary()}\n"


def joiner_for(format: str, language: Language, rated: bool = False) -> Joiner:
    if format in ("table", "csv"):
        return Tabulated(format == "csv", rated, language)
    return Joined("" if format == "json" else "\n")
