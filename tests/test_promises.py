"""Programs keep working, and stored data opens. Files in fixtures/format-1 are never rewritten."""

import inspect
import json

import jsonschema
import pytest
import typer

import deduce
from deduce import cli
from deduce.web import create_app
from tests import oracle

STORED = oracle.FIXTURES / "format-1"


def holds(stored, opened):
    """Whether all that was stored is still there. Later versions may add fields."""
    if isinstance(stored, dict):
        return all(key in opened and holds(stored[key], opened[key]) for key in stored)
    if isinstance(stored, list):
        return len(stored) == len(opened) and all(map(holds, stored, opened))
    return stored == opened


def test_traces_of_format_1_open_whole_and_verify():
    statuses = set()
    for line in (STORED / "traces.jsonl").read_text().splitlines():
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


def test_the_public_surface(snapshot):
    """A line of this snapshot may gain names, and never lose one."""

    def described(item):
        if inspect.isfunction(item):
            parameters = inspect.signature(item).parameters.values()
            return " ".join(f"{'*' * (p.kind == p.KEYWORD_ONLY)}{p.name}" for p in parameters)
        return " ".join(getattr(item, "model_fields", [item.__base__.__name__]))

    cli._load_commands("")
    commands = typer.main.get_command(cli.app).commands
    api = create_app().openapi()
    surface = {name: described(getattr(deduce, name)) for name in deduce.__all__}
    surface["web.create_app"] = described(create_app)
    surface |= {
        f"deduce {name}": " ".join(
            flag for p in command.params for flag in p.opts + p.secondary_opts
        )
        for name, command in commands.items()
    }
    surface["routes"] = " ".join(api["paths"])
    bodies = api["components"]["schemas"]
    surface |= {
        name: " ".join(bodies[name]["properties"]) for name in bodies if name.endswith("Request")
    }
    assert surface == snapshot
    assert all("Example" in command.help for command in commands.values())
