"""The wall test: which squares would cut the grid if they were shaded.

Shaded squares that share no side cut the grid exactly when they form a corner-to-corner loop, the
border counting as one square. So union-find over shaded squares answers what articulation points
answer, at a few operations a shade. Searches use it, since they try thousands of shades.
"""

from functools import lru_cache
from itertools import combinations

from techniques.core.geometry import Geometry
from techniques.core.squares import NOWHERE, Square, Squares, count, first, just, members

BORDER = -1


class Walls:
    __slots__ = ("_parent", "closed_by", "closers", "geometry", "reach", "squares")

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self.squares = NOWHERE
        """The shaded squares, except any that closed a loop, so the walls always form a forest."""
        self.closers = NOWHERE
        self.closed_by = NOWHERE
        self.reach: dict[Square, Squares] = {BORDER: geometry.border}
        """For each wall, by its root: the squares that would join it if they were shaded."""
        self._parent: dict[Square, Square] = {BORDER: BORDER}

    def copy(self) -> "Walls":
        copy = Walls.__new__(Walls)
        copy.geometry, copy.squares = self.geometry, self.squares
        copy.closers, copy.closed_by = self.closers, self.closed_by
        copy._parent, copy.reach = self._parent.copy(), self.reach.copy()
        return copy

    def with_shaded(self, squares: Squares) -> "Walls":
        copy = self.copy()
        for square in members(squares):
            copy.add(square)
        return copy

    def root_of(self, node: Square) -> Square:
        while (above := self._parent.get(node, node)) != node:
            node = above
        return node

    def touched_by(self, square: Square) -> list[Square]:
        """The roots of the walls that this square touches."""
        parent, diagonals = self._parent, self.geometry.diagonal_squares[square]
        roots = [BORDER] if len(diagonals) < 4 else []
        for node in diagonals:
            if node in parent:
                while (above := parent[node]) != node:
                    node = above
                roots.append(node)
        return roots

    def closers_after(self, square: Square) -> Squares:
        """The squares that would close a wall together with this one."""
        reached, twice = self.geometry.diagonals[square], NOWHERE
        for root in self.touched_by(square):
            reach = self.reach[root]
            twice |= reached & reach
            reached |= reach
        return twice & ~(self.squares | just(square))

    def add(self, square: Square) -> None:
        added = just(square)
        if self.closers & added:
            self.closed_by |= added
            return
        roots = self.touched_by(square)
        # BORDER is less than any square, so it always stays a root.
        keeper = min(roots) if roots else square
        reached = self.geometry.diagonals[square]
        for root in roots:
            reach = self.reach.pop(root)
            self.closers |= reached & reach
            reached |= reach
            self._parent[root] = keeper
        self._parent[square] = keeper
        self.reach[keeper] = reached
        self.squares |= added

    def loops_through(self, closer: Square) -> list[Squares]:
        """Each wall that this square would close, with the square itself."""
        diagonals, shaded = self.geometry.diagonal_squares, self._parent
        starts = [square for square in diagonals[closer] if square in shaded]
        loops = []
        to_border = [NOWHERE] if len(diagonals[closer]) < 4 else []
        for start in starts:
            other_starts = self.geometry.diagonals[closer] & ~just(start)
            paths, queue = {start: just(start)}, [start]
            for square in queue:
                path = paths[square]
                if len(diagonals[square]) < 4 and not path & other_starts:
                    to_border.append(path)
                if square > start and square in starts:
                    loops.append(path | just(closer))
                for onward in diagonals[square]:
                    if onward in shaded and onward not in paths:
                        paths[onward] = path | just(onward)
                        queue.append(onward)
        for one, other in combinations(to_border, 2):
            # Paths that share a square make a smaller loop, which is listed already.
            if not one & other:
                loops.append(one | other | just(closer))
        return loops


def whole_wall(geometry: Geometry, start: Squares, shaded: Squares) -> Squares:
    """The start, and all the shades that are joined to it by corners or by way of the border."""
    while True:
        edge = geometry.border if start & geometry.border else NOWHERE
        if not (more := (geometry.diagonal_to(start) | edge) & shaded & ~start):
            return start
        start |= more


@lru_cache(maxsize=16)
def region_behind(geometry: Geometry, wall: Squares) -> Squares:
    """The smaller of the two parts into which a wall cuts the grid."""
    ground = geometry.everything & ~wall
    # Flood from each side of one shade in turn, so that the small part is finished before much of
    # the large one is walked.
    floods = [just(side) for side in members(geometry.sides[first(wall)] & ground)]
    while floods:
        grown: list[Squares] = []
        for flood in floods:
            wider = flood | geometry.beside(flood) & ground
            if wider == flood:
                return min(flood, ground ^ flood, key=count)
            if not any(wider & other for other in grown):
                grown.append(wider)
        floods = grown
    return NOWHERE
