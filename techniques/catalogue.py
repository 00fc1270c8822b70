"""Every technique, cheapest first. This order decides hints and ratings."""

from importlib import import_module

from techniques.core.catalogue import Catalogue

_MODULES = (
    "routine.twin_shading",
    "routine.neighbour_circling",
    "patterns.sandwich",
    "patterns.triple",
    "patterns.pair_plus_third",
    "walls.last_exit",
    "walls.connectivity",
    "patterns.corner_quad",
    "patterns.corner_triple",
    "patterns.corner_pair",
    "patterns.flanked_pair",
    "patterns.edge_pairs",
    "walls.either_twin",
    "walls.clashing_twins",
    "patterns.offset_pair",
    "walls.wall_of_twins",
    "walls.fork",
    "walls.two_pairs",
    "walls.pincer",
    "walls.knock_on",
    "walls.three_pairs",
    "bridges.bridge",
    "bridges.wide_bridge",
    "bridges.bridged_twins",
    "walls.relay",
    "walls.twin_relay",
    "bridges.knock_on_bridge",
    "see_saws.see_saw",
    "what_if.plain",
    "what_if.nested",
    "loose.the_rest",
    "loose.no_twin",
    "loose.choice",
)

CATALOGUE = Catalogue([import_module(f"techniques.{name}").TECHNIQUE for name in _MODULES])
