"""The wall test: which squares would cut the grid if they were shaded.

Shaded squares that share no side cut the grid exactly when they form a corner-to-corner loop, the
border counting as one square. So union-find over shaded squares answers what articulation points
answer, at a few operations a shade.
"""

from itertools import combinations

from techniques.core.geometry import Geometry
from techniques.core.squares import Square, Squares, members

BORDER = -1


class Walls:
    __slots__ = ("_parent", "_reach", "closed_by", "closers", "geometry", "squares")

    def __init__(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self.squares: Squares = 0
        """The shaded squares, less those that closed a loop: always a forest."""
        self.closers: Squares = 0
        self.closed_by: Squares = 0
        self._parent: dict[Square, Square] = {BORDER: BORDER}
        self._reach: dict[Square, Squares] = {BORDER: geometry.border}

    def copy(self) -> "Walls":
        twin = Walls.__new__(Walls)
        twin.geometry, twin.squares = self.geometry, self.squares
        twin.closers, twin.closed_by = self.closers, self.closed_by
        twin._parent, twin._reach = self._parent.copy(), self._reach.copy()
        return twin

    def _touched_by(self, square: Square) -> list[Square]:
        """The roots of the walls that this square touches."""
        parent, geometry = self._parent, self.geometry
        diagonals = geometry.diagonal_squares[square]
        roots = [BORDER] if len(diagonals) < 4 else []
        for node in diagonals:
            if node in parent:
                while (above := parent[node]) != node:
                    parent[node] = node = parent[above]
                roots.append(node)
        return roots

    def closers_after(self, square: Square) -> Squares:
        """The squares that would close a wall together with this one."""
        reached, twice = self.geometry.diagonals[square], 0
        for root in self._touched_by(square):
            reach = self._reach[root]
            twice |= reached & reach
            reached |= reach
        return twice & ~(self.squares | 1 << square)

    def add(self, square: Square) -> None:
        bit = 1 << square
        if self.closers & bit:
            self.closed_by |= bit
            return
        roots = self._touched_by(square)
        # The border is the least of all, and so stays a root.
        keeper = min(roots, default=square)
        reached = self.geometry.diagonals[square]
        for root in roots:
            reach = self._reach.pop(root)
            self.closers |= reached & reach
            reached |= reach
            self._parent[root] = keeper
        self._parent[square] = keeper
        self._reach[keeper] = reached
        self.squares |= bit

    def loops_through(self, closer: Square) -> list[list[Square]]:
        """Each wall that this square would close, its squares in order along it."""
        diagonals, shaded = self.geometry.diagonal_squares, self._parent
        starts = [square for square in diagonals[closer] if square in shaded]
        loops = []
        to_border: list[list[Square]] = [[]] if len(diagonals[closer]) < 4 else []
        for start in starts:
            came_from, queue = {start: start}, [start]
            for square in queue:
                on_border, returns = len(diagonals[square]) < 4, square > start and square in starts
                if on_border or returns:
                    path = [square]
                    while path[-1] != start:
                        path.append(came_from[path[-1]])
                    if on_border and not any(step in starts for step in path[:-1]):
                        to_border.append(path)
                    if returns:
                        loops.append([*path, closer])
                for onward in diagonals[square]:
                    if onward in shaded and onward not in came_from:
                        came_from[onward] = square
                        queue.append(onward)
        for one, other in combinations(to_border, 2):
            if one[:1] != other[:1]:
                loops.append([*one, closer, *other[::-1]])
        return loops


def region_behind(geometry: Geometry, wall: Squares, closer: Square) -> Squares:
    """The smaller of the two parts into which a wall cuts the grid."""
    ground = geometry.everything & ~wall
    # Flooding from every side in step finishes the small part without walking the large one.
    floods = [1 << side for side in members(geometry.sides[closer] & ground)]
    while floods:
        grown: list[Squares] = []
        for flood in floods:
            wider = flood | geometry.beside(flood) & ground
            if wider == flood:
                return min(flood, ground ^ flood, key=int.bit_count)
            if not any(wider & other for other in grown):
                grown.append(wider)
        floods = grown
    return 0
