"""Solves Hitori the way a person does. The names in `__all__` are the public API."""

from deduce.errors import DeduceError, GenerationError, MissingExtraError, OptionError, PuzzleError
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
from deduce.version import __version__ as __version__
from deduce.walkthrough import explain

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
