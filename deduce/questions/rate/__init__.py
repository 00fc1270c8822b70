"""How hard a puzzle is, and why."""
