"""Turns reasons and results into text in the reader's language.

Each technique holds the sentences for its own moves. This package supplies the noun phrases that
fill them in ("row 5", "the framed 4"), the sentences that techniques share, and the sentences of
hints, verdicts, ratings and repairs.
"""
