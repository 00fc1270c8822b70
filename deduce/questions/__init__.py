"""The four questions: explain, hint, check and rate."""
