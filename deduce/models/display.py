"""Jupyter asks a model for its own picture, but models know nothing of drawing."""

from collections.abc import Callable
from typing import Any, Literal

VIEWS: dict[Literal["svg", "html"], Callable[[Any], str]] = {}
"""Filled in by `deduce/__init__.py`, which stands above both the models and the renderers."""
