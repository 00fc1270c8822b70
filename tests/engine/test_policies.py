"""Each policy takes the move that it promises, of all that the candidates offer."""

import pytest

import deduce
from deduce.engine import policies
from deduce.engine.loop import propagate
from deduce.engine.options import restricted
from deduce.engine.routine import thread_from
from deduce.engine.short_route import ShortRoute
from techniques.catalogue import CATALOGUE
from techniques.core.geometry import geometry_of
from techniques.core.squares import NOWHERE, just
from tests.support import oracle
from tests.support.engine import candidates_for

PACK = list(deduce.read(oracle.FIXTURES / "levels.jsonl"))
# Each corner has a circled number with a twin beside it.
FOUR_CORNERS = deduce.parse(
    "(1) 1 . . . 2 (2)/. . . . . . ./. . . . . . ./. . . . . . ./(3) 3 . . . 4 (4)"
)


def ideas_in(kinds):
    return [kind for kind in kinds if not CATALOGUE.by_name[kind].is_routine]


def shades_unlocked(puzzle, move):
    places_of = geometry_of(puzzle.height, puzzle.width).places_of
    shaded, circled = places_of(move.shade), places_of(move.circle)
    return len(shaded) + len(oracle.routine_shades(puzzle.with_marks(shaded, circled)))


@pytest.mark.parametrize(
    ("eye", "order"),
    [((1, 1), [(1, 2), (1, 6), (5, 6), (5, 2)]), ((5, 7), [(5, 6), (1, 6), (1, 2), (5, 2)])],
)
def test_a_thread_starts_at_the_eye_and_goes_on_to_the_nearest_move(eye, order):
    board = candidates_for(FOUR_CORNERS).board
    geometry = board.grid.geometry
    moves = thread_from(board, just(geometry.square_at(*eye)))
    assert [place for move in moves for place in geometry.places_of(move.shade)] == order


def test_the_short_route_drops_ideas_that_later_ones_make_needless():
    dropped = []
    for puzzle in PACK[50::2]:
        candidates, picked = candidates_for(puzzle), []
        propagate(candidates, ShortRoute(candidates).pick, picked.extend)
        shown = deduce.explain(puzzle, route="short").steps
        kinds_picked, kinds_shown = [move.kind for move in picked], [s.technique for s in shown]
        dropped.append(len(ideas_in(kinds_picked)) - len(ideas_in(kinds_shown)))
    assert min(dropped) == 0 < max(dropped)


@pytest.mark.parametrize(
    "policy", [policies.full_route_move, lambda on: policies.short_route_idea(on, just(0))]
)
def test_of_the_short_what_ifs_a_route_takes_one_that_unlocks_most(policy):
    only_what_ifs = restricted(CATALOGUE, only=["what-if"])
    gains = []
    for puzzle in PACK[::10]:
        candidates = candidates_for(puzzle, only_what_ifs)
        smallest = candidates.smallest_what_if(candidates.board.contested())
        gains.append(
            shades_unlocked(puzzle, policy(candidates)) - shades_unlocked(puzzle, smallest)
        )
    assert min(gains) >= 0 and max(gains) > 0


def test_every_policy_agrees_on_the_easiest_level_that_leads_to_a_shade():
    levels = set()
    for puzzle in PACK[::6]:
        candidates = candidates_for(puzzle)
        board = candidates.board
        while board.contested():
            moves, ways = policies.stage_moves(candidates)
            others = (
                policies.hint_move(candidates, NOWHERE),
                policies.short_route_idea(candidates, just(0)),
            )
            level = candidates.technique_of(moves[0]).level
            assert [candidates.technique_of(move).level for move in others] == [level, level]
            assert all(move.squares & ways for move in others)
            levels.add(level)
            board.mark(moves[0].shade, moves[0].circle)
            board.make_routine_moves()
    assert levels == {"easy", "medium", "hard"}


@pytest.mark.parametrize(("eye", "middle"), [((1, 1), (1, 2)), ((1, 9), (1, 8))])
def test_of_equally_useful_ideas_the_short_route_takes_the_nearest(eye, middle):
    blanks = " ".join("." * 9)
    candidates = candidates_for(
        deduce.parse(f"1 3 1 . . . 2 4 2/{blanks}/. 3 . . . . . 4 ./{blanks}")
    )
    geometry = candidates.board.grid.geometry
    move = policies.short_route_idea(candidates, just(geometry.square_at(*eye)))
    assert geometry.places_of(move.circle) == (middle,)
