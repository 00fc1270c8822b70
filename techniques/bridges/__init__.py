"""Walls that are certain before it is known which squares will make them."""
