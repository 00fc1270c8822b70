"""Reasoning by search: assume a mark, follow what it forces, reach a broken rule."""
