"""The two moves that follow from a single mark."""
