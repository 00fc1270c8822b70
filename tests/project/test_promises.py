"""Programs keep working, and stored data opens.

Files in fixtures/format-1 and fixtures/releases are never rewritten.
"""

import json
import re
from typing import Literal

import jsonschema
import pytest
from pydantic import create_model

import deduce
from tests.support import oracle, surface

STORED = oracle.FIXTURES / "format-1"
RELEASES = {
    path.stem: json.loads(path.read_text())
    for path in sorted((oracle.FIXTURES / "releases").glob("*.json"))
}
FIRST_RELEASE = RELEASES["f391567"]


def holds(stored, opened):
    """Whether all that was stored is still there. Later versions may add fields."""
    if isinstance(stored, dict):
        return all(key in opened and holds(stored[key], opened[key]) for key in stored)
    if isinstance(stored, list):
        return len(stored) == len(opened) and all(map(holds, stored, opened))
    return stored == opened


def test_traces_of_format_1_open_whole_and_verify():
    statuses = set()
    for line in "".join(path.read_text() for path in STORED.glob("traces*.jsonl")).splitlines():
        trace = deduce.Explanation.model_validate_json(line)
        assert holds(json.loads(line), trace.model_dump(mode="json"))
        assert deduce.verify(line).status == "accepted"
        statuses.add(trace.status)
    assert len(statuses) == 4


@pytest.mark.parametrize("name", ["puzzles.jsonl", "puzzles.txt", "puzzles.csv"])
def test_puzzles_of_format_1_open_whole(name):
    assert list(deduce.read(STORED / name)) == [
        deduce.Puzzle(
            id="first",
            title="数独 1",
            grid=[[1, 2, 3], [2, None, 1], [3, 1, 2]],
            shaded=[(1, 1)],
            circled=[(1, 2)],
            labels=[(1, "a"), (2, "b"), (3, "c")],
        ),
        deduce.Puzzle(id=2, grid=[[1, 40], [0, 2]]),
    ]


def test_results_fit_the_published_schemas():
    for name in ("nested.txt", "loose.txt", "no-solution.txt"):
        puzzle = oracle.fixture(name).with_marks([(1, 1), (1, 2)])
        results = [ask(puzzle) for ask in (deduce.explain, deduce.hint, deduce.check, deduce.rate)]
        for result in (puzzle, *results, deduce.verify(results[0])):
            schema = oracle.ROOT / "docs" / "schemas" / f"{type(result).__name__.lower()}.json"
            jsonschema.validate(result.model_dump(mode="json"), json.loads(schema.read_text()))


def test_every_command_has_an_example():
    commands = surface.commands().commands
    assert commands
    assert [name for name, command in commands.items() if "Example" not in command.help] == []


@pytest.mark.parametrize("release", RELEASES)
def test_programs_written_against_a_release_still_work(release):
    """If this fails, mend the code. The record is what was released, and cannot be wrong."""
    breaks = surface.breaks(RELEASES[release], surface.describe())
    assert not breaks, "\n".join(breaks)


def test_no_private_module_is_part_of_the_surface():
    text = json.dumps([surface.describe(), RELEASES])
    names = set(re.findall(r"\b(?:deduce|techniques)\.([\w.]+)", text))
    assert names <= {*deduce.__all__, "__version__", *(f"web.{n}" for n in surface.web.__all__)}


def breaks_with(path, facts):
    """The breaks that are reported when the first release has this item added or changed."""
    doctored = FIRST_RELEASE | {path: FIRST_RELEASE.get(path, {}) | facts}
    return surface.breaks(FIRST_RELEASE, doctored)


@pytest.mark.parametrize(
    "path",
    [
        "deduce.__version__",
        "deduce.hint",
        "deduce.hint > near",
        "deduce.web.create_app > workers",
        "deduce.OptionError",
        "deduce.PuzzleError > .id",
        "deduce.Step > wall",
        "deduce.Puzzle > .width",
        "deduce.Puzzle > .with_marks",
        "deduce > --version",
        "deduce rate",
        "deduce techniques > name",
        "deduce print > --no-answers",
        "deduce rate > -j",
        "GET /",
        "POST /api/parse",
        "POST /api/hint > body > why",
        "POST /api/hint > response 200 > steps > because",
        "POST /api/hint > response 422 > message",
    ],
)
def test_a_removal_is_a_break_and_is_named_once(path):
    rest = {
        other: facts
        for other, facts in FIRST_RELEASE.items()
        if path != other and not other.startswith(path + surface.INSIDE)
    }
    assert surface.breaks(FIRST_RELEASE, rest) == [f"{path}: was removed"]


COUNT = "POST /api/generate > body > count"
WITHOUT = "POST /api/hint > body > without"


@pytest.mark.parametrize(
    ("path", "facts", "message"),
    [
        ("deduce.generate > seed", {"default": 2}, "default changed from 1 to 2"),
        ("deduce.generate > seed", {"default": True}, "default changed from 1 to true"),
        ("deduce.Hint > technique", {"default": ""}, 'default changed from null to ""'),
        ("deduce serve > --port", {"default": 80}, "default changed from 8000 to 80"),
        (COUNT, {"default": 5}, "default changed from 1 to 5"),
        ("deduce.generate > size", {"position": 2}, "position changed from 1 to 2"),
        ("deduce hint > puzzle", {"position": 2}, "position changed from 1 to 2"),
        ("deduce.parse > text", {"kind": "positional-only"}, "kind changed"),
        ("deduce.parse > text", {"kind": "keyword-only"}, "kind changed"),
        ("deduce.Puzzle > .width", {"kind": "function"}, "kind changed"),
        ("deduce rate > --sort", {"kind": "option"}, "kind changed"),
        ("deduce rate > -f", {"spellings": ["--fast", "-f"]}, 'spellings lost ["--format"]'),
        ("deduce hint > --shaded", {"repeats": False}, "repeats changed"),
        ("deduce.hint > depth", {"choices": ["check", "nudge", "answer"]}, 'lost ["technique"]'),
        ("deduce print > --paper", {"choices": ["a4"]}, 'choices lost ["letter"]'),
        ("deduce print > --title", {"choices": ["Hitori"]}, "choices are now limited"),
        ("deduce.Assumption > mark", {"types": {"string": {"choices": ["shaded"]}}}, "circled"),
        ("POST /api/generate > response 200 > status", {"choices": ["generated"]}, "gave-up"),
        ("POST /api/hint > response 200 > message", {"gives": ["null", "string"]}, "gives changed"),
        ("deduce.hint > depth", {"required": True}, "is now required"),
        ("deduce.hint > language", {"required": True}, "is new, and required"),
        ("deduce.Step > novelty", {"required": True}, "is new, and required"),
        ("deduce rate > --scale", {"required": True}, "is new, and required"),
        ("POST /api/hint > body > key", {"required": True}, "is new, and required"),
        ("deduce.Step", {"frozen": False}, "frozen changed"),
        ("deduce.Explanation", {"bases": ["BaseModel"]}, 'bases lost ["Verdict"]'),
        ("deduce.OptionError", {"bases": ["Exception", "BaseException"]}, "DeduceError"),
        ("deduce rate > --jobs", {"maximum": 8}, "maximum tightened from 60 to 8"),
        ("deduce generate > --seed", {"minimum": 0}, "minimum tightened from null to 0"),
        (COUNT, {"types": {"integer": {"minimum": 2}}}, "minimum tightened"),
        (WITHOUT, {"types": {"array": {"items": {"string": {"maxLength": 9}}}}}, "maxLength"),
        ("deduce.Step > text", {"types": {"string": {"pattern": "^A"}}}, "pattern"),
        ("deduce.Puzzle > id", {"types": {"string": {}, "null": {}}}, "no longer takes integer"),
        ("POST /api/hint > body", {"types": {"object": {"refuses unknown keys": True}}}, "unknown"),
    ],
)
def test_a_change_that_could_break_a_program_is_named(path, facts, message):
    (found,) = breaks_with(path, facts)
    assert found.startswith(f"{path}: ") and message in found


@pytest.mark.parametrize(
    ("path", "facts"),
    [
        ("deduce.novelty", {"kind": "function"}),
        ("deduce.novelty > puzzle", {"required": True}),
        ("deduce.hint > novelty", {"kind": "keyword-only", "default": None}),
        ("deduce.generate > novelty", {"position": 3, "default": None}),
        ("deduce.generate > count", {"kind": "positional or keyword", "position": 3}),
        ("deduce.Step > novelty", {"default": None}),
        ("deduce.Step > text", {"required": False, "default": ""}),
        (
            "deduce.OptionError",
            {"bases": ["DeduceError", "ValueError", "Exception", "BaseException"]},
        ),
        ("deduce print > --paper", {"choices": ["a4", "a5", "letter"]}),
        ("deduce print > --out", {"required": True, "spellings": ["--out", "--output", "-o"]}),
        ("deduce rate > --jobs", {"maximum": 100}),
        (COUNT, {"types": {"number": {"maximum": 99}, "null": {}}}),
        ("POST /api/hint > response 200 > novelty", {"gives": ["string"]}),
    ],
)
def test_an_addition_is_no_break(path, facts):
    assert breaks_with(path, facts) == []


def test_changes_to_real_code_are_seen(monkeypatch):
    def parse(layout: Literal["auto", "bare"] = "bare", text="", *, strict, novelty=None): ...

    before = surface.describe()
    monkeypatch.setattr(deduce, "parse", parse)
    stage = create_model("Stage", __base__=deduce.Stage, novelty=(int, ...))
    monkeypatch.setattr(deduce, "Stage", stage)
    monkeypatch.delattr(deduce.Puzzle, "label")
    monkeypatch.delattr(deduce, "__version__")
    assert {
        "deduce.__version__: was removed",
        "deduce.Puzzle > .label: was removed",
        "deduce.Stage > novelty: is new, and required",
        "deduce.parse > text: position changed from 1 to 2",
        'deduce.parse > layout: default changed from "auto" to "bare"',
        "deduce.parse > strict: is new, and required",
    } <= set(surface.breaks(before, surface.describe()))
