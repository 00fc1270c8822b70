"""The techniques with one fixed shape, cheapest first. This order decides hints and ratings."""

from techniques.clashing_twins import CLASHING_TWINS
from techniques.connectivity import CONNECTIVITY
from techniques.corner_pair import CORNER_PAIR
from techniques.corner_quad import CORNER_QUAD
from techniques.corner_triple import CORNER_TRIPLE
from techniques.edge_pairs import EDGE_PAIRS
from techniques.either_twin import EITHER_TWIN
from techniques.flanked_pair import FLANKED_PAIR
from techniques.fork import FORK
from techniques.knock_on import KNOCK_ON
from techniques.last_exit import LAST_EXIT
from techniques.neighbour_circling import NEIGHBOUR_CIRCLING
from techniques.offset_pair import OFFSET_PAIR
from techniques.pair_plus_third import PAIR_PLUS_THIRD
from techniques.pincer import PINCER
from techniques.sandwich import SANDWICH
from techniques.three_pairs import THREE_PAIRS
from techniques.triple import TRIPLE
from techniques.twin_shading import TWIN_SHADING
from techniques.two_pairs import TWO_PAIRS
from techniques.wall_of_twins import WALL_OF_TWINS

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
