"""The techniques with one fixed shape, cheapest first. This order decides hints and ratings."""

from techniques.patterns.corner_pair import CORNER_PAIR
from techniques.patterns.corner_quad import CORNER_QUAD
from techniques.patterns.corner_triple import CORNER_TRIPLE
from techniques.patterns.edge_pairs import EDGE_PAIRS
from techniques.patterns.flanked_pair import FLANKED_PAIR
from techniques.patterns.offset_pair import OFFSET_PAIR
from techniques.patterns.pair_plus_third import PAIR_PLUS_THIRD
from techniques.patterns.sandwich import SANDWICH
from techniques.patterns.triple import TRIPLE
from techniques.routine.neighbour_circling import NEIGHBOUR_CIRCLING
from techniques.routine.twin_shading import TWIN_SHADING
from techniques.walls.clashing_twins import CLASHING_TWINS
from techniques.walls.connectivity import CONNECTIVITY
from techniques.walls.either_twin import EITHER_TWIN
from techniques.walls.fork import FORK
from techniques.walls.knock_on import KNOCK_ON
from techniques.walls.last_exit import LAST_EXIT
from techniques.walls.pincer import PINCER
from techniques.walls.three_pairs import THREE_PAIRS
from techniques.walls.two_pairs import TWO_PAIRS
from techniques.walls.wall_of_twins import WALL_OF_TWINS

FOLLOW_UPS = (TWIN_SHADING, NEIGHBOUR_CIRCLING)

PATTERNS = (
    SANDWICH,
    TRIPLE,
    PAIR_PLUS_THIRD,
    LAST_EXIT,
    CORNER_QUAD,
    CORNER_TRIPLE,
    CORNER_PAIR,
    CONNECTIVITY,
    FLANKED_PAIR,
    EDGE_PAIRS,
    OFFSET_PAIR,
)

WALL_FAMILIES = (
    EITHER_TWIN,
    CLASHING_TWINS,
    WALL_OF_TWINS,
    FORK,
    TWO_PAIRS,
    PINCER,
    KNOCK_ON,
    THREE_PAIRS,
)

NAMED = (*FOLLOW_UPS, *PATTERNS, *WALL_FAMILIES)
