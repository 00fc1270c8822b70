"""Solves Hitori the way a person does. The names in `__all__` are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from deduce.version import __version__ as __version__

__all__ = [
    "Assumption",
    "BrokenRule",
    "DeduceError",
    "Explanation",
    "GenerationError",
    "Hint",
    "MissingExtraError",
    "OptionError",
    "Puzzle",
    "PuzzleError",
    "Rating",
    "Stage",
    "Step",
    "Verdict",
    "Verification",
    "batch",
    "check",
    "explain",
    "generate",
    "hint",
    "parse",
    "rate",
    "read",
    "verify",
]

if TYPE_CHECKING:
    from deduce.errors import (
        DeduceError,
        GenerationError,
        MissingExtraError,
        OptionError,
        PuzzleError,
    )
    from deduce.formats.reading import parse, read
    from deduce.generator.packs import generate
    from deduce.hints.coach import hint
    from deduce.hints.result import Hint
    from deduce.parallel import batch
    from deduce.proof.checker import Verification, verify
    from deduce.puzzle import Puzzle
    from deduce.rating.rater import rate
    from deduce.rating.result import Rating, Stage
    from deduce.trace import Assumption, BrokenRule, Explanation, Step, Verdict
    from deduce.verdict import check
    from deduce.walkthrough import explain
else:
    # Each name is imported on first use, so that a hint does not wait for the generator to load.
    _HOMES = {
        "deduce.errors": [
            "DeduceError",
            "GenerationError",
            "MissingExtraError",
            "OptionError",
            "PuzzleError",
        ],
        "deduce.formats.reading": ["parse", "read"],
        "deduce.generator.packs": ["generate"],
        "deduce.hints.coach": ["hint"],
        "deduce.hints.result": ["Hint"],
        "deduce.parallel": ["batch"],
        "deduce.proof.checker": ["Verification", "verify"],
        "deduce.puzzle": ["Puzzle"],
        "deduce.rating.rater": ["rate"],
        "deduce.rating.result": ["Rating", "Stage"],
        "deduce.trace": ["Assumption", "BrokenRule", "Explanation", "Step", "Verdict"],
        "deduce.verdict": ["check"],
        "deduce.walkthrough": ["explain"],
    }

    def __getattr__(name):
        for module, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(module), name)
                return globals()[name]
        raise AttributeError(f"module 'deduce' has no attribute {name!r}")

    def __dir__():
        return [*__all__, "__version__"]
