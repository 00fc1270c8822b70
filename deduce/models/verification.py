"""The answer to `verify`."""

from typing import Literal

from deduce.models.base import Model


class Verification(Model):
    """Whether an explanation holds."""

    format: Literal[1] = 1
    id: str | int | None = None
    status: Literal["accepted", "rejected"]
    step: int | None = None
    """The first step that fails, counted from 1."""
    message: str
