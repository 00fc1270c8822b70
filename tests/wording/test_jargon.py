"""No message uses a word that only a logician or a reader of the code would know."""

import re

import pytest

from deduce.languages import extraction

FROM_LOGIC = ["lemmas?", r"refut\w+", r"propagat\w+", r"backtrack\w*", "heuristics?"]
FROM_SOLVERS = ["SAT", r"unsat(isfiable)?", "clauses?", "literals?", "constraints?"]
FROM_GRAPHS = ["graphs?", "vertex", "vertices", "nodes?", "articulation", r"orthogonal\w*"]
FROM_OUR_CODE = ["breach(es)?", "contested", "tiers?", "budgets?"]
JARGON = re.compile(
    rf"\b(?:{'|'.join(FROM_LOGIC + FROM_SOLVERS + FROM_GRAPHS + FROM_OUR_CODE)})\b", re.IGNORECASE
)
PLACEHOLDER = re.compile(r"\{.*?\}")


def has_jargon(text):
    return bool(JARGON.search(PLACEHOLDER.sub("", text)))


def every_message():
    """All that is marked for translation, in the Python and on the page."""
    for message in extraction.template():
        yield from message.id if message.pluralizable else [message.id]


def test_no_jargon():
    messages = list(every_message())
    assert len(messages) > 500
    assert [message for message in messages if has_jargon(message)] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Go on with lemmas.", True),
        ("Articulation point at {square}.", True),
        ("The numbers cannot all be satisfied.", False),
        ("{clause}.", False),
    ],
)
def test_what_counts_as_jargon(text, expected):
    assert has_jargon(text) == expected
