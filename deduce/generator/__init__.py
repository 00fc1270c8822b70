"""Makes puzzles with exactly one solution, at a level."""
