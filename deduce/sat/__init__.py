"""Finds and counts solutions with a SAT solver. It shares no reasoning with the techniques."""
