"""Reasons and results to whole sentences. Nothing below this layer knows any."""
