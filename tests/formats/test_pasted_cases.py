"""Runs the examples of the tidying rules, from fixtures/pasted-cases.txt."""

import re
from pathlib import Path

import pytest

from deduce.formats import grid_text, pasted
from deduce.formats.lines import Lines
from deduce.formats.reader import entries_of_text
from tests.support import oracle

CASE = re.compile(
    r"^== (?P<negated>not )?(?P<module>\w+): (?P<about>.*?)(?: --layout (?P<layout>\w+))?\n"
    r"(?P<text>(?:(?!-> ).*\n)+)(?P<results>(?:-> .*\n)+)",
    re.MULTILINE,
)
SOURCE = (oracle.FIXTURES / "pasted-cases.txt").read_text(encoding="utf-8")
CASES = list(CASE.finditer(SOURCE))
WITHOUT_RULES = {"__init__", "line", "pipeline", "window"}


def name_of(case):
    return f"{case['module']}: {case['about']}"


def as_in_the_fixture(puzzle):
    marks = dict.fromkeys(puzzle.shaded, "#{}") | dict.fromkeys(puzzle.circled, "({})")
    rows = "/".join(
        "".join(
            marks.get((r, c), "{}").format(puzzle.label(r, c).lower() or ".")
            for c in range(1, puzzle.width + 1)
        )
        for r in range(1, puzzle.height + 1)
    )
    return f"{puzzle.title}: {rows}" if puzzle.title else rows


@pytest.mark.parametrize("case", CASES, ids=name_of)
def test_the_text_gives_its_results(case):
    entries = entries_of_text(case["text"], case["layout"] or "auto")
    for entry, result in zip(entries, re.findall("-> (.*)", case["results"]), strict=True):
        if isinstance(entry, Exception):
            assert result.startswith("error: ") and result.removeprefix("error: ") in str(entry)
        else:
            assert as_in_the_fixture(entry) == result


@pytest.mark.parametrize("case", [case for case in CASES if not case["negated"]], ids=name_of)
def test_the_strict_reader_leaves_it_to_the_rules(case):
    lines = Lines([case["text"]], 1000)
    list(grid_text.read(lines))
    assert "".join(lines).strip()


def test_every_module_of_rules_has_cases_of_both_kinds():
    modules = {path.stem for path in Path(pasted.__file__).parent.glob("*.py")} - WITHOUT_RULES
    found = {(case["module"], bool(case["negated"])) for case in CASES}
    assert found == {(module, negated) for module in modules for negated in (False, True)}
    assert len(CASES) == SOURCE.count("\n== ")
