"""The limits on puzzles and input files, and the default limits on work.

docs/formats.md states those on puzzles and their files. A limit that belongs to one feature, such
as the server's largest body or the most puzzles in a book, is beside the code that applies it.
"""

SHORTEST_SIDE = 2
LONGEST_SIDE = 100
LARGEST_NUMBER = 999_999
LONGEST_TITLE = 200
LONGEST_LINE = 300_000
LONGEST_RECORD = 8 * 2**20
"""The size of a JSON value or a save file in characters, or of an unpacked workbook in bytes."""
MOST_RECORD_PARTS = 500_000
"""Lines and brackets together, in one JSON value."""
LONGEST_TRACE = 64 * 2**20
DEEPEST_JSON = 32
MOST_LINES_BETWEEN_PUZZLES = 10_000
CHARACTERS_A_LINE = 100
"""Towards the limit above, a long line counts as one more line for each this many characters."""
MOST_HELD_BACK = 1000
"""How many puzzles or errors may be buffered until it is known whether their file can be read."""
WIDEST_SHEET = 3 * LONGEST_SIDE
MOST_SHEET_CELLS = 100_000
"""The cells of one sheet, counted up to the last value in each row."""
MOST_WORKBOOK_STEPS = 10_000_000
"""The rows and cells visited in a workbook, empty but formatted ones too. Each is visited twice."""
SERVER_WORK = 4_000_000
DEFAULT_WORK = 10_000_000
LONGEST_DRAFT_SIDE = 30
DRAFT_WORK = 20_000_000
LARGEST_PICTURE = 128 * 2**20
LARGEST_WEBP = 64 * 2**20
LONGEST_PICTURE_SIDE = 25_000
MOST_PIXELS = 56_000_000
"""This and the next three keep the reading of a picture under 500 MB."""
MOST_PIXELS_ON_A_CANVAS = 16_000_000
"""Of a WebP or an animated PNG, whose decoders hold several copies."""
MOST_PIXELS_IN_ONE_SCAN = 256_000_000
"""Of an ordinary JPEG, which is shrunk as it is decoded. One in several scans is held whole."""
MOST_PIXELS_IN_FULL_COLOUR_SCANS = 32_000_000
"""Of a JPEG in several scans, such as a progressive one, whose colours are not subsampled."""
LARGEST_CATALOGUE = 4_000_000

MOST_NOTES = 500
"""That a caller may pass back with a request for a hint."""
LONGEST_LABEL = 8

MOST_MOVES = 50_000
"""In a game that is reviewed. A move of several marks counts once for each."""
LONGEST_GAME = 10**10
"""In seconds."""
