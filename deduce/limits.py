"""Every limit on input and work. docs/formats.md states them."""

SHORTEST_SIDE = 2
LONGEST_SIDE = 100
LARGEST_NUMBER = 999_999
LONGEST_TITLE = 200
DEFAULT_WORK = 10_000_000
