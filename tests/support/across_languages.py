"""Checks that only words differ between our languages.

python -m tests.support.across_languages FILE...
"""

import sys

import deduce
from deduce.languages.lookup import our_codes

_WORDS = ("text", "message", "summary", "closing")


def without_words(value):
    if isinstance(value, dict):
        return {key: without_words(item) for key, item in value.items() if key not in _WORDS}
    return [without_words(item) for item in value] if isinstance(value, tuple) else value


def answers_to(puzzle, language):
    """A part-way position gets its hints, and a fresh puzzle all the rest."""
    if puzzle.shaded or puzzle.circled:
        depths = ("check", "nudge", "technique", "answer")
        return [deduce.hint(puzzle, depth=depth, language=language) for depth in depths]
    return [
        deduce.explain(puzzle, language=language),
        deduce.explain(puzzle, route="short", language=language),
        deduce.check(puzzle, repair=True, language=language),
        deduce.hint(puzzle, language=language),
        deduce.rate(puzzle, language=language),
    ]


def languages_that_differ(puzzle):
    """Those whose answers differ from the English in more than words, or are still in English."""
    english = answers_to(puzzle, "en")
    return [
        code
        for code in our_codes()[1:]
        if any(
            one.message == other.message
            or without_words(one.model_dump()) != without_words(other.model_dump())
            for one, other in zip(english, answers_to(puzzle, code), strict=True)
        )
    ]


if __name__ == "__main__":
    puzzles = [puzzle for path in sys.argv[1:] for puzzle in deduce.read(path)]
    faults = {p.id: codes for p in puzzles if (codes := languages_that_differ(p))}
    print(f"{len(puzzles)} puzzles in {', '.join(our_codes())}; faults: {faults or 0}")
    sys.exit(bool(faults))
