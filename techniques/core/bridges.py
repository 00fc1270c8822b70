"""The parts of an argument about bridges: twins that join two walls however they are shaded."""

from typing import ClassVar

from techniques.core.reasons import Cited, Reason, Shown
from techniques.core.squares import NOWHERE, Squares, first, just, union
from techniques.core.subarguments import Clash


class AnyBridge(Reason):
    """What all bridges have in common. The `ends` are the shades that they touch. `blocked` is
    given where one way would close a wall already, and leaves only the other."""

    size: ClassVar[int]
    """What the bridge adds to a step's size: its squares, with a bridging pair counted as one."""

    ends: Shown = NOWHERE
    blocked: Shown = NOWHERE

    @property
    def ways(self) -> tuple[Squares, Squares]:
        """The two ways to shade the bridge. At least one of the two sets is wholly shaded."""
        raise NotImplementedError


class Bridge(AnyBridge, kind="bridge-pair"):
    """One of the `pair` must be shaded, and either joins the same two walls. The `ends` are the
    shades that they touch."""

    size: ClassVar[int] = 1

    pair: Cited

    @property
    def ways(self) -> tuple[Squares, Squares]:
        return just(first(self.pair)), self.pair ^ just(first(self.pair))


class BentBridge(AnyBridge, kind="bent-bridge"):
    """The `bend` is shaded, or else both of its twins, the `arms`, are. Either way the same two
    walls are joined."""

    size: ClassVar[int] = 3

    bend: Cited
    arms: Cited

    @property
    def ways(self) -> tuple[Squares, Squares]:
        return self.bend, self.arms


class TwoPairBridge(AnyBridge):
    """What the bridges of two pairs have in common."""

    pair: Cited
    other_pair: Cited
    one_way: Shown
    other_way: Shown
    clashes: tuple[Clash, ...]

    @property
    def ways(self) -> tuple[Squares, Squares]:
        return self.one_way, self.other_way


class CrossedBridge(TwoPairBridge, kind="crossed-bridge"):
    """The `pair` and the `other_pair` clash at both ends, as its parts show. So their shades lie
    crosswise, `one_way` or the `other_way`, and either joins the same two walls."""

    size: ClassVar[int] = 2


class LinkedBridge(TwoPairBridge, kind="linked-bridge"):
    """A square of the `pair` clashes with one of the `other_pair`, as its part shows. So `one_way`
    is shaded or the `other_way` is, and either joins the same two walls."""

    size: ClassVar[int] = 4


class BridgedWall(Reason, kind="bridged-wall"):
    """The `shaded` squares, with the `supposed` ones shaded too, would cut the grid in two however
    the bridges, its parts, are shaded."""

    shaded: Cited = NOWHERE
    supposed: Cited = NOWHERE
    bridges: tuple[AnyBridge, ...]

    @property
    def squares(self) -> Squares:
        return self.shaded | self.supposed


BRIDGE_PARTS: tuple[type[Reason], ...] = (
    Bridge,
    BentBridge,
    CrossedBridge,
    LinkedBridge,
    BridgedWall,
)


def pairs_that_bridge(reason: Reason) -> list[Squares]:
    """The pairs of twins that act as bridges anywhere in a reason, with no square in two pairs.
    Each counts as one square in the size of a step.
    """
    pairs: list[Squares] = []
    for part in reason.walk():
        if isinstance(part, Bridge | CrossedBridge):
            own = [part.pair, part.other_pair] if isinstance(part, CrossedBridge) else [part.pair]
            pairs += [pair for pair in own if not pair & union(pairs)]
    return pairs
