"""Squares that are tied together by twins and clashes, so that they can go only two ways."""
