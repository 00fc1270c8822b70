"""Looks back over the moves of a game, as a coach would."""
