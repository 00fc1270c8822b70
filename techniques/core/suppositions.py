"""The one form of every argument from either twin up to the last bridge.

Suppose some shades: the square itself, or the twins that would be shaded if it stayed unshaded.
Follow a few consequences. End in something impossible. The named techniques are shapes of that,
and `deduce.wording.arguments` tells them all, so they have no sentences of their own.
"""

from techniques.core.reasons import Move
from techniques.core.squares import Squares, union


class Supposition(Move):
    """Its parts are the consequences, if it has any, and then what is impossible."""

    @property
    def supposed(self) -> Squares:
        """The twins that it cites, or else the square that it circles."""
        return union(getattr(self, role) for role in self._cited) or self.circle
