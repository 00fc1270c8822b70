"""An argument is told in beats: one thought each, about a few squares, within one case."""

from typing import NamedTuple

from techniques.core.squares import NOWHERE, Squares


class Beat(NamedTuple):
    text: str
    """At most 30 words in English."""
    squares: Squares
    """Where to look. A wall's shades are left out, since the text says where it runs."""
    shade: Squares = NOWHERE
    """The squares that are only supposed to be shaded, in the case that this beat is in."""
    circle: Squares = NOWHERE
    """The squares that are only supposed to stay unshaded."""
    wall: Squares = NOWHERE
    """The shades, real or supposed, of the one wall that it speaks of. Only pictures use this."""
    bridges: tuple[tuple[Squares, Squares], ...] = ()
    """The two ways of each bridge that is part of that wall."""
