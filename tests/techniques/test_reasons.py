"""A step's reason holds its evidence and gives its text. The wording never changes a step."""

import json
import re
from dataclasses import FrozenInstanceError
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import jsonschema
import networkx
import pytest
from hypothesis import given, settings

import deduce
from deduce.engine.board_setup import grid_of
from deduce.engine.policies import cheapest_move
from deduce.languages.language import ENGLISH
from deduce.languages.lookup import language_named
from deduce.questions.explain import explanation_for
from deduce.questions.hint.coach import Coach
from deduce.questions.inquiry import Inquiry
from deduce.questions.rate.rater import rating_for
from deduce.render import scenes
from deduce.render.common import reasons_in
from deduce.render.text import explanation_text
from deduce.wording.decode_reason import typed_reason
from deduce.wording.plain_words import PlainWords
from deduce.wording.steps import beats_of
from techniques.catalogue import CATALOGUE
from techniques.core import families
from techniques.core.catalogue import Catalogue
from techniques.core.notes import Argument
from techniques.core.reasons import Cited, Move, ToCircle
from techniques.core.squares import just
from techniques.core.technique import Method, Technique
from techniques.core.wording_protocol import Voice
from techniques.patterns.pattern_cache import number_pattern
from tests.support import oracle, pseudo_language, strategies
from tests.support.across_languages import without_words
from tests.support.engine import candidates_for, steps_by, with_links

SCHEMA = json.loads((oracle.ROOT / "docs/schemas/reason.json").read_text())
VALIDATOR = jsonschema.validators.validator_for(SCHEMA)(SCHEMA)
FIXTURES = [oracle.fixture(f"{name}.txt") for name in ("nested", "what-if-12x12", "no-solution")]


def check_reasons(puzzle, steps, voice):
    words = PlainWords(grid_of(puzzle), ENGLISH, voice)
    for step in steps:
        in_roles = {p for r in reasons_in(step.reason) for role in r.roles.values() for p in role}
        assert in_roles >= {*step.because, *step.shade, *step.circle, *step.wall}
        move = typed_reason(step.reason, CATALOGUE, words.geometry)
        # A step that reads notes is told from those, and its reason is the proof without them.
        beats = beats_of(Argument(move), CATALOGUE.by_name[step.technique], words)
        assert " ".join(getattr(beat, "text", beat) for beat in beats) == step.text or step.uses
        check_reasons(puzzle, step.links, Voice.SUPPOSING)


def check_walkthrough(puzzle):
    explanation = deduce.explain(puzzle)
    check_reasons(puzzle, explanation.steps, Voice.SUPPOSING if explanation.broken else Voice.DOING)
    assert deduce.Explanation.model_validate_json(explanation.model_dump_json()) == explanation


@given(strategies.puzzles(largest=7))
def test_a_reason_covers_the_evidence_and_makes_the_text(puzzle):
    check_walkthrough(puzzle)


@pytest.mark.parametrize("puzzle", FIXTURES)
def test_a_reason_inside_a_what_if_covers_the_evidence_and_makes_the_text(puzzle):
    check_walkthrough(puzzle)


@pytest.mark.parametrize("technique", list(CATALOGUE), ids=lambda technique: technique.name)
def test_each_techniques_reason_is_as_published(technique):
    position = deduce.parse(technique.example)
    steps = steps_by(technique, position)
    assert steps
    check_reasons(position, steps, Voice.DOING)
    reason = json.loads(steps[0].model_dump_json())["reason"]
    VALIDATOR.validate(reason)
    with pytest.raises(jsonschema.ValidationError):
        VALIDATOR.validate(reason | {"roles": {"stray": [[1, 1]]}})


def test_the_published_schema_is_a_valid_one():
    VALIDATOR.check_schema(SCHEMA)


def test_the_json_of_a_sandwich():
    step = deduce.explain(deduce.parse(oracle.REFERENCE)).steps[0]
    assert json.loads(step.model_dump_json())["reason"] == {
        "kind": "sandwich",
        "roles": {"ends": [[5, 1], [5, 3]], "middle": [[5, 2]]},
    }
    assert len({step, deduce.Step.model_validate_json(step.model_dump_json())}) == 1


def test_a_reason_is_frozen():
    move = cheapest_move(candidates_for(deduce.parse(oracle.REFERENCE)))
    with pytest.raises(FrozenInstanceError):
        move.middle = move.ends


def nonsense_for(message):
    """Keeps the placeholders, and pads short messages the most, so that lengths swap order."""
    return "".join(re.findall(r"\{.*?\}", message)) + "zz" * max(1, 150 - len(message))


@cache
def nonsense_language():
    with TemporaryDirectory() as folder:
        return language_named(pseudo_language.write_catalogue(Path(folder), nonsense_for))


def check_that_words_decide_nothing(position):
    first_square = just(0)
    questions = (
        explanation_for,
        rating_for,
        lambda inquiry: Coach(inquiry).hint(),
        lambda inquiry: Coach(inquiry, depth="technique").hint(),
        lambda inquiry: Coach(inquiry, why=first_square).hint(),
        lambda inquiry: Coach(inquiry, all_moves=True).hint(),
    )
    for ask in questions:
        english = ask(Inquiry(position, CATALOGUE))
        nonsense = ask(Inquiry(position, CATALOGUE, language=nonsense_language()))
        assert without_words(english.model_dump()) == without_words(nonsense.model_dump())
        texts = [nonsense.message, *(s.text for s in with_links(getattr(nonsense, "steps", ())))]
        assert all(re.fullmatch(r"[A-Zzrc0-9,.% ]+", text) for text in texts), texts


@settings(max_examples=40)
@given(strategies.right_positions())
def test_padded_nonsense_changes_no_step_hint_or_rating(drawn):
    check_that_words_decide_nothing(drawn[0])


@pytest.mark.parametrize("wrong", [(2, 2), (5, 7), (8, 3), (11, 11)])
def test_padded_nonsense_changes_no_explanation_of_a_mistake(wrong):
    puzzle = oracle.fixture("what-if-12x12.txt")
    right = wrong in deduce.check(puzzle).solutions[0]
    position = puzzle.with_marks(circled=[wrong]) if right else puzzle.with_marks(shaded=[wrong])
    assert deduce.hint(position).status == "mistake"
    check_that_words_decide_nothing(position)


def test_networkx_decides_the_connectivity_step(monkeypatch):
    technique = CATALOGUE.by_name["connectivity"]
    asked = []

    def spy(graph):
        asked.append(graph)
        return []

    assert steps_by(technique, deduce.parse(technique.example))
    monkeypatch.setattr(networkx, "articulation_points", spy)
    assert not steps_by(technique, deduce.parse(technique.example))
    # No square here could close a wall, but networkx must still be asked.
    steps_by(technique, deduce.parse("1 2 3 4 5/2 #3 4 5 1/3 4 5 1 2/4 5 1 2 3/5 1 2 3 4"))
    assert len(asked) == 2


@pytest.mark.parametrize("technique", list(CATALOGUE), ids=lambda technique: technique.name)
def test_a_finder_leaves_the_board_as_it_was(technique):
    def state(board):
        walls = [getattr(board.walls, name) for name in board.walls.__slots__]
        public = [getattr(board, name) for name in board.__slots__ if not name.startswith("_")]
        return repr([*public, *walls, board.contested()])

    candidates = candidates_for(deduce.parse(technique.example))
    before = state(candidates.board)
    assert list(technique.find(candidates, candidates.board.open))
    assert state(candidates.board) == before


def test_a_trace_with_an_unknown_technique_still_renders():
    trace = deduce.explain(oracle.fixture("what-if-12x12.txt")).model_dump_json()
    for name in ("sandwich", "twin-shading", "what-if"):
        trace = trace.replace(f'"{name}"', f'"{name}-of-the-future"')
    explanation = deduce.Explanation.model_validate_json(trace)
    for shown in (explanation._repr_html_(), explanation_text(explanation, detail="key")):
        assert "sandwich-of-the-future" in shown and "between two" in shown


def test_a_catalogue_is_a_value_that_can_hold_a_new_technique():
    class Bookends(Move, kind="bookends"):
        ends: Cited
        middle: ToCircle

    @number_pattern
    def find(grid):
        for one, other in grid.twins_apart(2)[:1]:
            yield Bookends(ends=just(one) | just(other), middle=just((one + other) // 2))

    def tell(move, words):
        yield words.say("Behold {ends}.", ends=words.pair(move.ends))
        yield words.conclusion(move)

    prose = dict.fromkeys(("title", "rule", "proof", "question", "example"), "Bookends")
    bookends = Technique(
        move=Bookends,
        method=Method.PATTERN,
        family=families.REPEATS,
        level="easy",
        weight=0,
        find=find,
        tell=tell,
        counted_as=("bookend", "bookends"),
        **prose,
    )
    usual = list(CATALOGUE)
    inquiry = Inquiry(deduce.parse(oracle.REFERENCE), Catalogue([*usual[:2], bookends, *usual[2:]]))
    hint = Coach(inquiry).hint()
    assert hint.steps[0].text == "Behold the two 4s in row 5. So circle r5c2."
    assert scenes.hint_scene(hint).evidence == ((5, 1), (5, 3))
    assert explanation_for(inquiry).summary.startswith("1 bookend, ")
