"""What a user is told when an optional package is not installed."""

import pytest

import deduce
from deduce.runtime import extras


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    with pytest.raises(deduce.MissingExtraError, match=r"pip install '.\[print\]'"):
        extras.require_extra("print", "PDF output")
