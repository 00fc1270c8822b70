"""The user's word on a typed grid that can be read in two ways."""

from typing import Literal, get_args

from deduce.errors import OptionError, PuzzleError

Layout = Literal["auto", "bare", "headed", "joined", "lines"]
_LAYOUTS = get_args(Layout)


def check_layout(layout: Layout) -> None:
    if layout not in _LAYOUTS:
        raise OptionError(f"the layout must be one of {', '.join(_LAYOUTS)}")


def ambiguous(line_number: int, message: str) -> PuzzleError:
    """The error for a doubt that a layout would settle. The message should say which one."""
    return PuzzleError(f"line {line_number}: {message}", needs_layout=True)
