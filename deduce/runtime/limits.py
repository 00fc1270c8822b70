"""Every limit on input and work. docs/formats.md states them."""

SHORTEST_SIDE = 2
LONGEST_SIDE = 100
LARGEST_NUMBER = 999_999
LONGEST_TITLE = 200
LONGEST_LINE = 300_000
LONGEST_RECORD = 8 * 2**20
"""A JSON value or a save file, in characters; a workbook, in bytes unpacked."""
MOST_RECORD_PARTS = 500_000
"""Lines and brackets together, in one JSON value."""
LONGEST_TRACE = 64 * 2**20
DEEPEST_JSON = 32
MOST_LINES_BETWEEN_PUZZLES = 10_000
CHARACTERS_A_LINE = 100
MOST_HELD_BACK = 1000
"""Puzzles or errors that wait until it is known whether the file as a whole can be read."""
WIDEST_SHEET = 3 * LONGEST_SIDE
MOST_SHEET_CELLS = 100_000
"""Up to the last value in each row."""
MOST_WORKBOOK_STEPS = 10_000_000
"""Rows and cells up to the last formatted ones. Each is passed twice."""
SERVER_WORK = 4_000_000
DEFAULT_WORK = 10_000_000
LONGEST_DRAFT_SIDE = 30
DRAFT_WORK = 20_000_000
LARGEST_PICTURE = 128 * 2**20
MOST_PIXELS = 56_000_000
LARGEST_CATALOGUE = 4_000_000
