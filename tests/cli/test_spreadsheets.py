"""No cell of a CSV is a formula, whichever separator the spreadsheet splits on."""

import csv
import io
import json
import re

import pytest

import deduce
from deduce.formats.reader import entries_of_text

NAMES = [
    "a;=1+1;",
    "=1",
    " @x",
    'a;"=1"',
    "a,+1",
    "a\t=1",
    "a; -1",
    "a\n=1",
    "a;＝1",
    "a\\;=1",
    "a;b",
]
LINES = "".join(
    json.dumps({"id": name, "title": name, "grid": [[1, 1], [1, 2]]}) + "\n" for name in NAMES
)


@pytest.mark.parametrize("command", ["convert", "rate", "check", "explain"])
def test_no_cell_is_a_formula(run, command):
    text = run(command, "-", "--to" if command == "convert" else "-f", "csv", stdin=LINES).stdout
    assert "1+1" in text
    cells = re.split("[,;\t\n]", text)  # As a program that ignores quotes would.
    for separator in ",;\t":
        cells += (
            cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row
        )
    assert [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@＝"))] == []


def test_a_converted_puzzle_keeps_its_names(run):
    text = run("convert", "-", "--to", "csv", stdin=LINES).stdout
    expected = [deduce.Puzzle(id=name, title=name, grid=[[1, 1], [1, 2]]) for name in NAMES]
    assert list(entries_of_text(text)) == expected


def test_a_semicolon_is_quoted_and_otherwise_left_alone(run):
    text = run("rate", "-", "-f", "csv", stdin=LINES).stdout
    assert ',"a;b",' in text and list(csv.DictReader(io.StringIO(text)))[-1]["id"] == "a;b"
