"""Runs the example in each rule about typed grids, and sees that no rule is without one."""

import ast
import doctest
import importlib
import re
from pathlib import Path

import pytest

from deduce.formats import typed
from deduce.formats.typed.line import Kind, Line
from deduce.formats.typed.lookahead import Lookahead
from deduce.formats.typed.scanner import Scanner

FILES = sorted(Path(typed.__file__).parent.glob("[!_]*.py"))
each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)


def rows(*texts):
    scanner = Scanner()
    return [found for number, text in enumerate(texts, 1) for found in scanner.typed(number, text)]


def line(text):
    (only,) = rows(text)
    return only


def shown(row):
    if not isinstance(row, Line):
        return " ".join(cell.letter or str(cell.number) for cell in row)
    return " ".join(row.tokens) if row.kind is Kind.ROW else row.text or row.kind.name


HELPERS = {
    "rows": rows,
    "line": line,
    "ahead": lambda *texts: Lookahead(iter(rows(*texts))),
    "cells": lambda text: line(text).cells,
    "show": lambda rows: [shown(row) for row in rows],
}


def rules_without_an_example(source):
    """A rule is any function or public method, unless it only words an error."""
    functions = []
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef):
            functions.append(node)
        elif isinstance(node, ast.ClassDef):
            functions += [
                m for m in node.body if isinstance(m, ast.FunctionDef) and m.name[0] != "_"
            ]
    return [
        function.name
        for function in functions
        if not (function.returns and ast.unparse(function.returns).endswith("Error"))
        and not says_and_shows(function.name, ast.get_docstring(function) or "")
    ]


def says_and_shows(name, docstring):
    examples = doctest.DocTestParser().get_examples(docstring)
    used = any(re.search(rf"\b{name}\b", example.source) for example in examples)
    return used and any(example.want for example in examples) and not docstring.startswith(">>>")


@each_file
def test_the_examples_are_true(path):
    module = importlib.import_module(f"{typed.__name__}.{path.stem}")
    failed, tried = doctest.testmod(module, extraglobs=HELPERS, optionflags=doctest.ELLIPSIS)
    assert tried and not failed


@each_file
def test_every_rule_has_an_example(path):
    assert rules_without_an_example(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "docstring", ["", "Words alone.", "Words.\n>>> other()\nTrue", ">>> guess()\nTrue"]
)
def test_a_rule_without_words_and_an_example_of_its_own_is_noticed(docstring):
    assert rules_without_an_example(f"def guess() -> bool: {docstring!r}") == ["guess"]


@each_file
def test_the_overview_places_every_module(path):
    assert re.search(rf"`{path.stem}[`.]", typed.__doc__)
