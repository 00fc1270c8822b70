"""`deduce review`, on one game and on many."""

import json

import pytest
from pypdf import PdfReader

import deduce
from tests.support.oracle import FIXTURES, fixture

GAME = FIXTURES / "game.json"
LINE = json.dumps(json.loads(GAME.read_text()))


def test_json_is_the_library_result_and_the_route_agrees(run, server):
    printed = run("review", GAME, "--format", "json").stdout
    assert printed == deduce.review(fixture("game.json")).model_dump_json(ensure_ascii=True) + "\n"
    assert server.client.post("/api/review", json=json.loads(LINE)).text == printed.strip()


def test_many_games_are_summed_up_by_family_and_a_bad_one_stops_none(run):
    bad = json.dumps({"id": "odd", "grid": [[1, 1], [1, 2]], "moves": [[[3, 1, "shaded"]]]})
    done = run("review", "-", stdin=f"{LINE}\n{bad}\n{LINE}\n")
    assert done.returncode == 2 and "odd: move 1: the mark at r3c1 is off the grid" in done.stderr
    assert done.stdout.count("A first game") == 2
    assert done.stdout.splitlines()[-1].split()[-3:] == ["2", "0", "0"]


def test_an_illustrated_page_keeps_a_title_as_text(run, tmp_path):
    titled = json.dumps(json.loads(LINE) | {"title": "<b>Ann</b> & Bo"})
    assert run("review", "-", "--output", tmp_path / "r.html", stdin=titled).returncode == 0
    page = (tmp_path / "r.html").read_text()
    assert "<b>Ann" not in page and "Move 4: The first mistake" in page


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_pdf_has_each_moment(run, tmp_path, language):
    done = run("review", GAME, "--output", tmp_path / "r.pdf", "--language", language)
    text = " ".join(page.extract_text() for page in PdfReader(tmp_path / "r.pdf").pages)
    moments = deduce.review(fixture("game.json"), language=language).moments
    assert done.returncode == 0 and all(m.title in " ".join(text.split()) for m in moments)
