"""`verify` rejects a trace whose notes, reasons or side claims are false."""

import json
from itertools import product

import pytest

import deduce
from tests.support import oracle

NOTED = oracle.fixture("see-saw.txt")
LOOSE = oracle.fixture("loose.txt")
MISTYPED = deduce.parse("31455/54213/32441/33541/42445")
REFERENCE = deduce.parse(oracle.REFERENCE)


def trace_of(puzzle, **options):
    trace = json.loads(deduce.explain(puzzle, **options).model_dump_json())
    assert deduce.verify(json.dumps(trace)).status == "accepted"
    return trace


def rejection_of(trace):
    result = deduce.verify(json.dumps(trace))
    assert result.status == "rejected"
    return result.message


def swap_a_square(note):
    one = note["ways"][0]
    one["shade"][0], one["circle"][0] = one["circle"][0], one["shade"][0]


@pytest.mark.parametrize(
    ("doctor", "words"),
    [
        (lambda step: swap_a_square(step["notes"][0]), "note A does not follow"),
        (lambda step: step["notes"][0]["ways"].pop(), "no choice of ways"),
        (lambda step: step["notes"][0]["because"].append([9, 9]), "r9c9 is off the grid"),
        (lambda step: step["notes"][0].update(uses=["A"]), "note A that was not made"),
        (lambda step: step.update(notes=[]), "note A that was not made"),
        (lambda step: step["beats"][0]["squares"].append([0, 1]), "r0c1 is off the grid"),
        (lambda step: step["notes"][0]["reason"]["parts"][0]["roles"]["twins"].pop(), "not true"),
    ],
)
def test_a_doctored_note(doctor, words):
    trace = trace_of(NOTED)
    number, step = next((n, s) for n, s in enumerate(trace["steps"], 1) if "notes" in s)
    doctor(step)
    assert f"step {number}:" in rejection_of(trace) and words in rejection_of(trace)


def test_a_step_must_follow_from_its_notes_and_what_it_cites_besides():
    trace = trace_of(deduce.parse(position_needing("bridge")))
    step = next(step for step in trace["steps"] if step.get("besides"))
    step["besides"] = []
    assert "does not follow from its notes" in rejection_of(trace)


def position_needing(name):
    lines = (oracle.ROOT / "deduce/generator/seed_patterns.txt").read_text().splitlines()
    return next(line.split(maxsplit=1)[1] for line in lines if line.split()[0] == name)


@pytest.mark.parametrize(
    ("reason", "words"),
    [
        ({"roles": {"ends": [[5, 1], [9, 9]], "middle": [[5, 2]]}}, "r9c9 is off the grid"),
        ({"roles": {"ends": [[1, 4], [1, 5]], "middle": [[5, 2]]}}, "differ at r1c4"),
        ({"roles": {"ends": [[5, 1], [5, 2]], "middle": [[5, 3]]}}, "is for another step"),
        ({"kind": "triple"}, "is for another step"),
        ({"roles": {"ends": [[5, 2]], "middle": [[5, 1], [5, 3]]}}, "is for another step"),
        ({"roles": {"ends": [[5, 1], [5, 3]], "middle": [[5, 2]], "boxed_in": [[1, 1]]}}, "r1c1"),
    ],
)
def test_a_reason_with_other_squares(reason, words):
    trace = trace_of(REFERENCE)
    trace["steps"][0]["reason"] |= reason
    assert "step 1:" in rejection_of(trace) and words in rejection_of(trace)


def test_false_undecided_squares():
    trace = trace_of(LOOSE)
    decided = next(p for p in oracle.places(LOOSE.grid) if list(p) not in trace["undecided"])
    for undecided in ([*trace["undecided"], decided], trace["undecided"][1:], [[99, 1]]):
        assert "is undecided" in rejection_of(trace | {"undecided": undecided})
    assert "undecided" in rejection_of(trace_of(REFERENCE) | {"undecided": [[1, 1]]})


@pytest.mark.parametrize(
    ("square", "number", "words"),
    [
        ([5, 4], 4, "changes nothing"),
        ([5, 4], 2, "exactly one solution"),
        ([5, 4], -3, "exactly one"),
        ([6, 1], 3, "off the grid"),
    ],
)
def test_a_false_repair(square, number, words):
    repairs = {"repairs": [{"changes": [{"square": square, "number": number}]}]}
    assert words in rejection_of(trace_of(MISTYPED, repair=True) | repairs)
    assert "offers repairs" in rejection_of(trace_of(REFERENCE) | repairs)


def test_a_repair_is_accepted_exactly_if_it_leaves_one_solution():
    trace, verdicts = trace_of(MISTYPED), set()
    for (row, column), number in product(oracle.places(MISTYPED.grid), (0, 2, 9)):
        rows = [list(numbers) for numbers in MISTYPED.grid]
        rows[row - 1][column - 1] = number
        repairs = [{"changes": [{"square": [row, column], "number": number}]}]
        verdict = deduce.verify(json.dumps(trace | {"repairs": repairs})).status
        assert (verdict == "accepted") == (len(oracle.solutions(rows)) == 1)
        verdicts.add(verdict)
    assert verdicts == {"accepted", "rejected"}


def test_a_link_to_another_puzzle():
    link = deduce.check(MISTYPED).link
    assert "another puzzle" in rejection_of(trace_of(REFERENCE) | {"link": link})


@pytest.mark.parametrize(
    ("claim", "words"),
    [({"solutions": [[[1, 1]]]}, "breaks a rule"), ({"conflict": [[1, 1]]}, "shows a conflict")],
)
def test_a_trace_that_gave_up_may_claim_nothing_false(claim, words):
    trace = trace_of(REFERENCE, work_limit=3)
    assert trace["status"] == "gave-up" and words in rejection_of(trace | claim)


def test_a_step_with_very_many_notes_is_refused_rather_than_searched():
    rows = "/".join(f"{row} . . {row} . ." for row in range(1, 15))
    trace = json.loads(
        deduce.explain(deduce.parse(f"{rows}/20 21 20 . . ."), work_limit=2).model_dump_json()
    )
    step = trace["steps"][0]
    pairs = [[[row, 1], [row, 4]] for row in range(1, 15)]
    step["notes"] = [
        {"label": f"N{index}", "ways": [{"shade": [square]} for square in pair], "because": pair}
        for index, pair in enumerate(pairs)
    ]
    step |= {"uses": [note["label"] for note in step["notes"]], "besides": []}
    assert "step 1: " in rejection_of(trace)
