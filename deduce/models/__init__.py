"""The public pydantic models: puzzles, steps and results."""
