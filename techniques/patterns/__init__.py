"""Shapes in the numbers alone, which hold whatever is marked."""
