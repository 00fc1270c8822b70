"""The checker accepts a true walkthrough, and rejects one that has been tampered with."""

import json
import random

import pytest

import deduce
from techniques.catalogue import CATALOGUE
from tests.support import oracle
from tests.support.engine import IDEAS


def trace_of(name):
    return json.loads(deduce.explain(oracle.fixture(name)).model_dump_json())


def verify(trace):
    return deduce.verify(json.dumps(trace))


def flip(step):
    step["shade"], step["circle"] = step["circle"], step["shade"]


@pytest.mark.parametrize(
    "doctor",
    [
        flip,
        lambda step: step["because"].clear(),
        lambda step: step["shade"].append([9, 9]),
        lambda step: step.update(shade=[], circle=[]),
        lambda step: step.update(technique="what-if"),
    ],
)
def test_a_doctored_step_is_named(doctor):
    for index in range(14):
        trace = trace_of("reference.txt")
        doctor(trace["steps"][index])
        result = verify(trace)
        assert (result.status, result.step) == ("rejected", index + 1)
        assert f"step {index + 1}:" in result.message


@pytest.mark.parametrize(
    "doctor",
    [
        lambda step: step["links"].pop(0),
        lambda step: step["links"].clear(),
        lambda step: flip(step["links"][-1]),
        lambda step: step["links"][0].update(basis="choice"),
        lambda step: step["because"].remove(
            step["links"][0]["circle"][0]
            if step["links"][0]["circle"]
            else step["links"][0]["shade"][0]
        ),
        lambda step: step["broken"]["squares"].pop(),
        lambda step: step.update(broken=None),
        flip,
    ],
)
@pytest.mark.parametrize("name", ["what-if.txt", "nested.txt"])
def test_a_doctored_what_if_is_named(name, doctor):
    trace = trace_of(name)
    index = max(i for i, step in enumerate(trace["steps"]) if step["links"])
    doctor(trace["steps"][index])
    assert verify(trace).step == index + 1


def test_a_link_inside_an_inner_what_if_is_checked():
    explanation = deduce.explain(oracle.fixture("nested.txt"), without=IDEAS)
    trace = json.loads(explanation.model_dump_json())
    index, inner = next(
        (i, link)
        for i, step in enumerate(trace["steps"])
        for link in step["links"]
        if link["links"]
    )
    flip(inner["links"][0])
    result = verify(trace)
    assert result.step == index + 1 and ".1:" in result.message


@pytest.mark.parametrize(
    ("name", "doctor"),
    [
        ("reference.txt", lambda trace: trace["steps"].pop()),
        ("reference.txt", lambda trace: trace["solutions"][0].pop()),
        ("reference.txt", lambda trace: trace.update(status="many-solutions")),
        ("reference.txt", lambda trace: trace.update(status="no-solution")),
        ("reference.txt", lambda trace: trace.update(mistakes=[[1, 1]])),
        ("reference.txt", lambda trace: trace["steps"][0].update(basis="choice")),
        ("reference.txt", lambda trace: trace["steps"][0].update(basis="convention")),
        (
            "loose.txt",
            lambda trace: trace.update(status="solved", solutions=trace["solutions"][:1]),
        ),
        ("no-solution.txt", lambda trace: trace["steps"].pop()),
        ("no-solution.txt", lambda trace: trace["conflict"].pop()),
        ("no-solution.txt", lambda trace: trace["conflict"].append([1, 1])),
        ("no-solution.txt", lambda trace: trace["solutions"].append([])),
        ("loose.txt", lambda trace: trace["differences"].append([1, 1])),
        ("loose.txt", lambda t: (t["puzzle"].update(shaded=[[4, 1]]), t.update(mistakes=[[4, 1]]))),
        ("reference.txt", lambda trace: trace["steps"][0].update(wall=[[50, 50]])),
    ],
)
def test_a_doctored_conclusion_is_rejected(name, doctor):
    trace = trace_of(name)
    assert verify(trace).status == "accepted"
    doctor(trace)
    assert verify(trace).status == "rejected"


@pytest.mark.parametrize(
    ("bridges", "complaint"),
    [
        ([[[2, 3], [4, 3]], [[2, 3], [4, 3]]], "share a square"),
        ([[[2, 3], [2, 5]]], "not a pair of cited twins"),
    ],
)
def test_a_false_bridge_is_rejected(bridges, complaint):
    position = deduce.parse(CATALOGUE.by_name["bridge"].example)
    trace = json.loads(deduce.explain(position).model_dump_json())
    assert verify(trace).status == "accepted"
    trace["steps"][0]["bridges"] = bridges
    assert complaint in verify(trace).message


def test_choices_in_an_unfinished_trace_may_break_no_rule():
    trace = trace_of("reference.txt")
    choice = trace["steps"][0] | {"basis": "choice", "circle": []}
    trace.update(status="gave-up", steps=[choice | {"shade": [[1, column]]} for column in (1, 2)])
    assert verify(trace).status == "rejected"


def test_a_convention_may_not_shade():
    trace = json.loads(deduce.explain(deduce.parse("12/21"), convention=True).model_dump_json())
    (step,) = trace["steps"]
    step["shade"].append(step["circle"].pop(0))
    trace.update(solutions=[[[1, 1]], []], differences=[[1, 1]])
    assert "the convention does not apply to r1c1" in verify(trace).message


def test_a_convention_cannot_pass_for_uniqueness():
    trace = json.loads(deduce.explain(deduce.parse("12/21")).model_dump_json())
    trace.update(status="solved", solutions=[[]], differences=[])
    assert "another solution" in verify(trace).message


def test_no_changed_number_gets_a_false_proof_accepted():
    rng, rejected = random.Random(1), 0
    for _ in range(60):
        trace = trace_of("reference.txt")
        trace["puzzle"]["grid"][rng.randrange(5)][rng.randrange(5)] = rng.randint(1, 5)
        true = oracle.solutions(trace["puzzle"]["grid"]) == [set(map(tuple, trace["solutions"][0]))]
        accepted = verify(trace).status == "accepted"
        assert true or not accepted
        rejected += not accepted
    assert rejected > 20


@pytest.mark.parametrize(
    "text", ["", "[]", "{", '{"format": 2}', "[" * 100_000], ids=lambda text: text[:20]
)
def test_what_is_not_a_trace(text):
    with pytest.raises(deduce.PuzzleError):
        deduce.verify(text)
