"""Draws pictures of puzzles, and trains the picture reader's two networks on them."""
