"""Finds the see-saws among some squares.

Each open square has two nodes, "shaded" and "unshaded". Twins give "this unshaded, so that shaded",
and a clash gives "this shaded, so that unshaded". In a strongly connected component of that graph,
every mark follows from every other. So all of its marks hold, or else all of their opposites do.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from techniques.core.see_saws import SeeSaw
from techniques.core.squares import NOWHERE, Square, Squares, after, first, just, members, set_of
from techniques.core.subarguments import PartMaker, Repeat
from techniques.walls.clashes import Clashes

Ways = tuple[Squares, Squares]
"""The two sets that a see-saw can shade. The set with its first square comes first."""


class _Tie(NamedTuple):
    one: Square
    other: Square
    is_clash: bool
    """If not, the two are twins."""


def see_saws_among(clashes: Clashes, squares: Squares) -> list[Ways]:
    ties = list(_ties_among(clashes, squares))
    clashes.budget.spend(len(ties))
    return _components(ties)


def smallest_part(clashes: Clashes, ways: Ways, needed: Squares, cited: Squares) -> SeeSaw:
    """A see-saw within these ways that has the `needed` squares, and no tie to spare. Where a clash
    can be shown by several walls, one through the `cited` shades is preferred."""
    sides = clashes.sides

    def holding(ties: Sequence[_Tie]) -> Ways | None:
        clashes.budget.spend(len(ties))
        return next((w for w in _components(ties) if not needed & ~(w[0] | w[1])), None)

    def is_easy(tie: _Tie) -> bool:
        return not tie.is_clash or bool(sides[tie.one] & just(tie.other))

    ties = list(_ties_among(clashes, ways[0] | ways[1]))
    # A tie within one way is no part of the see-saw: it shows that a way fails.
    ties = [tie for tie in ties if bool(ways[0] & just(tie.one)) != bool(ways[0] & just(tie.other))]
    distance = clashes.board.grid.geometry.distance
    kept = ways[0] | ways[1]

    def among(squares: Squares) -> list[_Tie]:
        return [tie for tie in ties if squares & just(tie.one) and squares & just(tie.other)]

    for square in sorted(members(kept & ~needed), key=lambda s: -distance(just(s), needed)):
        if kept & just(square) and (smaller := holding(among(kept ^ just(square)))):
            kept = smaller[0] | smaller[1]
            ties = among(kept)
    for tie in sorted(ties, key=is_easy):
        if holding(fewer := [other for other in ties if other != tie]):
            ties = fewer
    one_way, other_way = holding(ties) or ways
    parts = PartMaker(clashes.board, cited)
    return SeeSaw(
        one_way=one_way,
        other_way=other_way,
        ties=tuple(
            parts.clash(other, just(one)) if is_clash else Repeat(twins=just(one) | just(other))
            for one, other, is_clash in ties
        ),
    )


def _ties_among(clashes: Clashes, squares: Squares) -> Iterator[_Tie]:
    squares &= clashes.contested
    for one, other in clashes.pairs_among(squares):
        yield _Tie(one, other, is_clash=False)
    for one in members(squares):
        for other in members(clashes[one] & squares & after(one)):
            yield _Tie(one, other, is_clash=True)


def _components(ties: Sequence[_Tie]) -> list[Ways]:
    # networkx is slow to import, and easy puzzles never need it.
    import networkx

    graph: networkx.DiGraph[tuple[Square, bool]] = networkx.DiGraph()
    for one, other, is_clash in ties:
        graph.add_edge((one, is_clash), (other, not is_clash))
        graph.add_edge((other, is_clash), (one, not is_clash))
    found = []
    for marks in networkx.strongly_connected_components(graph):
        shaded = set_of(square for square, is_shaded in marks if is_shaded)
        unshaded = set_of(square for square, is_shaded in marks if not is_shaded)
        # Each see-saw is found twice, once for each way. One that holds both marks of a square
        # shows only that the board has no solution.
        if shaded and unshaded and shaded & unshaded == NOWHERE and first(shaded) < first(unshaded):
            found.append((shaded, unshaded))
    return sorted(found, key=lambda ways: first(ways[0]))
