"""a . . . a . a        a . . . a . #
b . . . b . .   ->   b . . . b . .

One a of the left two and one b must be shaded, and squares that share a side cannot both be. So one
diagonal of the four is shaded and the other is not: they are a see-saw. Either way one of its a's
stays unshaded, so the last a is shaded. A see-saw may be any size, and its clashes may be walls.
If one way breaks a rule by itself, the other way holds.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from techniques.bridges.family import crossings_on
from techniques.bridges.fewest_bridges import bridged_wall
from techniques.core import families
from techniques.core.board import Board
from techniques.core.reasons import Cited, ToCircle, ToShade
from techniques.core.search_context import Search
from techniques.core.see_saws import FailedWay, SeeSaw
from techniques.core.squares import NOWHERE, Squares, count, first, just, members, union
from techniques.core.subarguments import Repeat
from techniques.core.suppositions import Supposition
from techniques.core.technique import LARGEST_NAMED, Method, Technique
from techniques.see_saws.components import Ways, see_saws_among, smallest_part
from techniques.walls.clashes import Clashes
from techniques.walls.relays import chains, some_of

SMALLEST_SEE_SAW, _LARGEST_SEE_SAW = 4, 12
"""A smaller one is just twins that clash, and a larger one is too much to pencil in."""
_MOST_TWINS = 4

Failures = tuple[FailedWay, ...]


class SeeSawMove(Supposition, kind="see-saw"):
    """A supposed shade fails in both ways of a see-saw. It is on `to_circle`, or else on all of
    `clashing`, whose twins are `to_shade`. Where the see-saw's `own` squares are given, one way
    fails by itself, and they are marked the other way."""

    to_shade: ToShade = NOWHERE
    to_circle: ToCircle = NOWHERE
    clashing: Cited = NOWHERE
    own: Cited = NOWHERE
    see_saw: SeeSaw
    failures: tuple[FailedWay, ...]

    @property
    def supposed(self) -> Squares:
        return NOWHERE if self.own else self.clashing or self.to_circle


def find(search: Search, targets: Squares) -> Iterator[SeeSawMove]:
    clashes, still_open = Clashes.on(search), search.board.open
    found: dict[SeeSawMove, None] = {}
    for ways in see_saws_among(clashes, clashes.contested):
        if count(ways[0] | ways[1]) < SMALLEST_SEE_SAW:
            continue
        for move in _moves_by(clashes, ways, targets & clashes.free):
            if count(move.see_saw.squares) <= _LARGEST_SEE_SAW:
                found[move] = None

    def size(move: SeeSawMove) -> tuple[int, int]:
        return count(move.because & still_open & ~move.see_saw.squares), move.burden

    yield from sorted(found, key=size)


def _moves_by(clashes: Clashes, ways: Ways, targets: Squares) -> Iterator[SeeSawMove]:
    room, own = LARGEST_NAMED - 1, ways[0] | ways[1]
    played = [_after_direct_moves(clashes, clashes.board, way, own ^ way) for way in ways]
    for way, trial in zip(ways, played, strict=True):
        if trial.broken and (failure := _failure(clashes, way, own ^ way, NOWHERE, own, room)):
            see_saw = _see_saw_for(clashes, ways, [failure])
            if (squares := see_saw.squares) & targets:
                yield SeeSawMove(
                    to_shade=squares & ~way,
                    to_circle=squares & way,
                    own=squares,
                    see_saw=see_saw,
                    failures=(failure,),
                )
    if played[0].broken and played[1].broken:
        return
    for square in members(targets & ~own):
        for shade, circle in ((just(square), NOWHERE), (NOWHERE, just(square))):
            if clashes.search.fits_a_solution(shade, circle):
                continue
            # Direct moves are a quick test that rules out nearly every square.
            fails = (_after_direct_moves(clashes, way, shade, circle).broken for way in played)
            if any(fails) and (move := argument_for(clashes, ways, circle, shade, room)):
                yield move


def _after_direct_moves(clashes: Clashes, board: Board, shade: Squares, circle: Squares) -> Board:
    trial = board.copy()
    trial.broken |= bool(shade & board.circled or circle & board.shaded)
    trial.mark(shade & board.open, circle & board.open)
    trial.make_direct_moves()
    clashes.budget.spend(1 + count(board.open ^ trial.open))
    return trial


def argument_for(
    clashes: Clashes,
    ways: Ways,
    to_shade: Squares,
    to_circle: Squares,
    room: int,
    see_saw: SeeSaw | None = None,
    cited: Squares = NOWHERE,
) -> SeeSawMove | None:
    """The smallest argument from a see-saw that circles one square, or that shades equal numbers.

    It cites at most `room` open squares outside the see-saw. Unless the `see_saw` is given, it is
    the smallest part of the `ways` that will do.
    """
    own, found = ways[0] | ways[1], []
    twins = clashes.twins_of_all(to_shade) if to_shade else NOWHERE
    for supposed in some_of(twins, _MOST_TWINS) if to_shade else [to_circle]:
        left = room - count(supposed & ~own & ~to_circle)
        if left < 0 or (to_shade and count(supposed) < 2):
            continue
        taken = own | to_shade
        if not all(_might_fail(clashes, way, own ^ way, supposed, taken, left) for way in ways):
            continue
        if (one := _failure(clashes, *ways, supposed, taken, left)) is None:
            continue
        left -= count(one.involved & clashes.board.open & ~own & ~supposed)
        if other := _failure(clashes, ways[1], ways[0], supposed, taken, left):
            used = one.involved | other.involved
            if not supposed & ~used:
                found.append((count(used & clashes.board.open), supposed, (one, other)))
    if not found:
        return None
    _, supposed, failures = min(found, key=lambda option: option[0])
    see_saw = see_saw or _see_saw_for(clashes, ways, failures, cited)
    move = partial(SeeSawMove, see_saw=see_saw, failures=failures)
    if to_circle:
        return move(to_circle=to_circle)
    used = see_saw.squares | union(failure.involved for failure in failures)
    return move(to_shade=clashes.twins_of_all(supposed) & ~used, clashing=supposed)


def _might_fail(
    clashes: Clashes, way: Squares, other: Squares, supposed: Squares, taken: Squares, room: int
) -> bool:
    """A quick test that `_failure` needs to pass, which spares it the search for chains."""
    shades = way | supposed
    if supposed & other or _after_direct_moves(clashes, clashes.board, shades, NOWHERE).broken:
        return True
    crossings = crossings_on(clashes.search, wide=False)
    return bool(room and crossings.fewest(shades, NOWHERE, shades | taken, room))


def _failure(
    clashes: Clashes, way: Squares, other: Squares, supposed: Squares, taken: Squares, room: int
) -> FailedWay | None:
    """Why the `supposed` shades cannot go with the way that shades `way` and not `other`. None if
    that takes more than `room` further squares, or if the way has nothing to do with it."""
    if contrary := supposed & other:
        return FailedWay(unshaded=just(first(contrary)), outcome=())
    for one, twin in () if supposed else clashes.pairs_among(other):
        twins = just(one) | just(twin)
        return FailedWay(unshaded=twins, outcome=(Repeat(twins=twins),))
    for consequences, clash in chains(clashes, way | supposed, taken & ~other, room):
        used = clash.involved | union(each.involved for each in consequences)
        if used & way:
            return FailedWay(shaded=used & way, outcome=(*consequences, clash))
    shades, crossings = way | supposed, crossings_on(clashes.search, wide=False)
    if room and (spans := crossings.fewest(shades, NOWHERE, shades | taken, room)):
        wall = bridged_wall(clashes.board, shades, spans)
        if wall.supposed & way:
            return FailedWay(shaded=wall.supposed & way, outcome=(wall,))
    return None


def _see_saw_for(
    clashes: Clashes, ways: Ways, failures: Sequence[FailedWay], cited: Squares = NOWHERE
) -> SeeSaw:
    used = union(failure.involved for failure in failures)
    return smallest_part(clashes, ways, used & (ways[0] | ways[1]), cited | used)


TECHNIQUE = Technique(
    move=SeeSawMove,
    method=Method.LONG,
    family=families.SEE_SAWS,
    level="extreme",
    weight=0,
    find=find,
    title="See-saw",
    aliases=("seesaw", "colouring", "coloring"),
    counted_as=("see-saw step", "see-saw steps"),
    rule="Twins that clash with other twins can often be marked in only two ways. Note that as a "
    "see-saw. A mark that fails in both ways is wrong, and if one way fails, the other holds.",
    proof="Each mark in a see-saw forces all the others. So one of its two ways holds, and "
    "whatever follows from both is certain.",
    look_for="Start at a pair of twins and go from twin to clash to twin. If you come back to the "
    "start, you have a see-saw.",
    question="Some of these numbers can be marked in only two ways. What holds in both?",
    example="1 2 2 4/2 1 4 3/3 3 4 (1)/1 (4) (3) #1",
)
