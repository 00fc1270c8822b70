"""The parts of an argument about a see-saw: squares that can be marked in only two ways."""

from typing import ClassVar

from techniques.core.bridges import AnyBridge, BridgedWall
from techniques.core.reasons import Cited, Reason
from techniques.core.squares import NOWHERE, Squares
from techniques.core.subarguments import Breach, Consequence


class SeeSaw(Reason, kind="two-ways"):
    """Either `one_way` is shaded and `other_way` stays unshaded, or the reverse. The parts are the
    twins and the clashes that tie those squares together."""

    one_way: Cited
    other_way: Cited
    ties: tuple[Breach, ...]

    @property
    def ways(self) -> tuple[Squares, Squares]:
        return self.one_way, self.other_way

    @property
    def squares(self) -> Squares:
        return self.one_way | self.other_way


class SeeSawBridge(AnyBridge, kind="see-saw-bridge"):
    """Either way of a see-saw, its part, joins the same two walls."""

    size: ClassVar[int] = 1

    see_saw: SeeSaw

    @property
    def ways(self) -> tuple[Squares, Squares]:
        return self.see_saw.ways


class FailedWay(Reason, kind="failed-way"):
    """One way of a see-saw has these `shaded` and `unshaded` squares, among others. The parts are
    the shades that follow, and the rule that then breaks. With no parts, the fault is that an
    `unshaded` square was supposed to be shaded."""

    shaded: Cited = NOWHERE
    unshaded: Cited = NOWHERE
    outcome: tuple[Consequence | Breach | BridgedWall, ...]


SEE_SAW_PARTS: tuple[type[Reason], ...] = (SeeSaw, SeeSawBridge, FailedWay)
