"""Reads a puzzle and its marks from a screenshot or a photo, with numpy alone."""
