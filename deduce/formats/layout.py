"""The `--layout` option, by which the user settles a typed grid that can be read in two ways."""

from typing import Literal, get_args

from deduce.errors import OptionError

Layout = Literal["auto", "bare", "headed", "joined", "lines"]
_LAYOUTS = get_args(Layout)


def check_layout(layout: Layout) -> None:
    if layout not in _LAYOUTS:
        raise OptionError(f"the layout must be one of {', '.join(_LAYOUTS)}")
