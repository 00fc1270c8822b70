"""The 17x17 puzzles on which pictures are tested."""

import os
from functools import cache

import deduce


@cache
def large_puzzles():
    """Hand-made ones have the longest walls, but belong to their setters. So the first three come
    from the file that DEDUCE_HANDMADE names, if it names one. Otherwise one is generated."""
    if path := os.environ.get("DEDUCE_HANDMADE"):
        most = int(os.environ.get("DEDUCE_HANDMADE_COUNT", "3"))
        return [puzzle for puzzle in deduce.read(path) if puzzle.height == 17][:most]
    return list(deduce.generate(17, "expert"))
