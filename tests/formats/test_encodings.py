"""Bytes in each encoding give the same puzzles and titles, however long the file."""

import io
import os
import subprocess
import sys

import pytest

from deduce.formats.reader import entries_of_stream
from tests.formats.test_reading import GRID, PLAIN, typed

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["Rätsel €", "März", "Größe 5", "Très facile", "Difficulté : élevée", "¡Difícil!"]
WESTERN += ["Año nuevo", "© Nikoli", "Ann’s puzzle"]
JAPANESE = ["ひとりにしてくれ", "問題1", "中級", "やさしい", "パズル", "第3問 上級"]
TITLED = [(title, encoding) for title in WESTERN for encoding in [*UNICODE, "cp1252"]]
TITLED += [(title, encoding) for title in JAPANESE for encoding in [*UNICODE, "shift_jis"]]
RULED = "+-+-+-+-+-+\n" + typed("|", "|{}|\n+-+-+-+-+-+")


def entries_in(content):
    return list(entries_of_stream(io.BufferedReader(io.BytesIO(content))))


@pytest.mark.parametrize(("title", "encoding"), TITLED)
def test_a_short_file_keeps_its_title(title, encoding):
    for grid in (PLAIN, typed(""), typed(",", end="\r\n"), RULED):
        (puzzle,) = entries_in(f"{title}\r\n{grid}".encode(encoding))
        assert (puzzle.title, puzzle.grid) == (title, GRID)


@pytest.mark.parametrize(
    ("title", "encoding"),
    [("März", "cp1252"), ("やさしい", "shift_jis"), *(("Été 初級", name) for name in UNICODE)],
)
def test_a_long_file_whose_titles_come_late(title, encoding):
    text = f"{PLAIN}\n" * 200 + f"{title}\n{PLAIN}\n" * 100
    titles = [puzzle.title for puzzle in entries_in(text.encode(encoding))]
    assert titles == [None] * 200 + [title] * 100


@pytest.mark.parametrize("encoding", ["utf-8", "shift_jis"])
@pytest.mark.parametrize("indent", range(2040, 2049))
def test_a_title_across_two_blocks(indent, encoding):
    (puzzle,) = entries_in(f"{' ' * indent}\nひとりにしてくれ\n{PLAIN}".encode(encoding))
    assert puzzle.title == "ひとりにしてくれ"


@pytest.mark.parametrize(
    ("title", "encoding"), [("Задача дня", "cp1251"), ("谜题", "gbk"), ("Rätsel für dich", "cp850")]
)
def test_a_title_in_another_encoding_does_not_cost_the_grid(title, encoding):
    (puzzle,) = entries_in(f"{title}\n{PLAIN}".encode(encoding))
    assert puzzle.grid == GRID


@pytest.mark.parametrize(
    ("content", "words"),
    [(bytes(range(256)), "binary file"), (b"\n" * 5000 + b"\0\1\0\0", "line 5001: this is binary")],
    ids=["at the start", "later"],
)
def test_binary_data_is_refused(content, words):
    (error,) = entries_in(content)
    assert words in str(error)


def test_a_pipe_gives_a_puzzle_before_it_is_closed():
    source, sink = os.pipe()
    with os.fdopen(source, "rb") as stream, os.fdopen(sink, "wb", buffering=0) as writer:
        writer.write(f"問題1\n{PLAIN}\n".encode("shift_jis"))
        assert next(entries_of_stream(stream)).title == "問題1"


def test_an_ascii_file_does_not_load_the_library(tmp_path):
    (tmp_path / "p").write_text(PLAIN)
    program = "import deduce, sys; list(deduce.read(sys.argv[1])); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program, tmp_path / "p"], text=True)
    assert "deduce.formats.decode" in loaded and "charset_normalizer" not in loaded
